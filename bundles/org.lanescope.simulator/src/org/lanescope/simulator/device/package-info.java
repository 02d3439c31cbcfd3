/**
 * The seam between the simulated GPU and the program that uses it: the {@link
 * org.lanescope.simulator.device.Device} that a {@link org.lanescope.simulator.device.Host} drives.
 * Uses only {@code org.lanescope.core}.
 */
@NullMarked
package org.lanescope.simulator.device;

import org.jspecify.annotations.NullMarked;
