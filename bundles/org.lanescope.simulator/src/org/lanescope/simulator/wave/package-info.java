/**
 * The state of one wave, and what an instruction becomes once it is ready to run on it. The
 * packages that give instructions their meaning build on this one. May use {@code memory}.
 */
@NullMarked
package org.lanescope.simulator.wave;

import org.jspecify.annotations.NullMarked;
