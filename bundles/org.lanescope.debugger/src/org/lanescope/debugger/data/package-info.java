/**
 * The variables of a frame: which are visible, and where their bytes are for each lane. Uses core,
 * codeobject and the packages code, unwind and lds.
 */
@NullMarked
package org.lanescope.debugger.data;

import org.jspecify.annotations.NullMarked;
