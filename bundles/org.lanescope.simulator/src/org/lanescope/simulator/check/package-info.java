/**
 * Looks for bugs in the kernels while they run. Each instruction is examined just before it is
 * executed, against a shadow of the waves and the memories; nothing here changes what it does. May
 * use {@code run} and {@code schedule}, and the packages below them.
 */
@NullMarked
package org.lanescope.simulator.check;

import org.jspecify.annotations.NullMarked;
