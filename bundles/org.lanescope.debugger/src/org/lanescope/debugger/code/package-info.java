/**
 * The code that a target has loaded: what is at an address, and which addresses a line or a name
 * means. Uses core and codeobject.
 */
@NullMarked
package org.lanescope.debugger.code;

import org.jspecify.annotations.NullMarked;
