/**
 * The real calls that a wave is inside, and the registers of each: from call frame information, or
 * else from what the function's instructions did. Uses core, codeobject and the package code.
 */
@NullMarked
package org.lanescope.debugger.unwind;

import org.jspecify.annotations.NullMarked;
