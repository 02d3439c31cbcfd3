/**
 * What the scalar instructions mean: arithmetic, control flow and the hardware registers. May use
 * {@code wave} and {@code memory}.
 */
@NullMarked
package org.lanescope.simulator.scalar;

import org.jspecify.annotations.NullMarked;
