/**
 * Global memory, LDS and private memory. It knows nothing of instructions. May use {@code device}
 * for its errors.
 */
@NullMarked
package org.lanescope.simulator.memory;

import org.jspecify.annotations.NullMarked;
