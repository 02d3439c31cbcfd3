/**
 * All debugging logic, written once against {@link org.lanescope.core.Target}: breakpoints,
 * stepping, stacks and mask history. One thread uses it. Uses core and codeobject.
 */
@NullMarked
package org.lanescope.debugger;

import org.jspecify.annotations.NullMarked;
