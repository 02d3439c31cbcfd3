/**
 * The vector ALU. A {@link org.lanescope.simulator.vector.Meaning} says what an operation makes of
 * the bits of one lane, once for all architectures and encodings. Where the bits come from and go
 * to (operand kinds, modifiers, SDWA, DPP, packed halves, the MODE register) is settled around it
 * by {@link org.lanescope.simulator.vector.VectorAlu}. Matrix products span the lanes, and have a
 * {@link org.lanescope.simulator.vector.MatrixLayout} instead. May use {@code org.lanescope.isa}
 * and the {@code wave} package.
 *
 * <p>Reciprocals, roots, exponentials, logarithms and sines are rounded from double precision,
 * where hardware may be a unit off in the last place. The sign and payload of a NaN that arithmetic
 * produces are the host's. Only rounding to nearest is implemented; any other mode stops the wave.
 */
@NullMarked
package org.lanescope.simulator.vector;

import org.jspecify.annotations.NullMarked;
