/**
 * The handles by which DSF's clients name the program and its frames. Uses core and DSF.
 *
 * <p>The program is the only execution context: it runs and stops as a whole, and a step always
 * moves the focused wave. Waves and lanes are part of a frame's identity.
 */
@NullMarked
package org.lanescope.dsf.context;

import org.jspecify.annotations.NullMarked;
