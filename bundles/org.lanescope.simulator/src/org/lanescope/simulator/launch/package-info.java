/**
 * What happens before a wave's first instruction: loading code, checking a launch, laying out its
 * arguments and setting the first registers. May use {@code wave}, {@code memory} and {@code
 * device}.
 */
@NullMarked
package org.lanescope.simulator.launch;

import org.jspecify.annotations.NullMarked;
