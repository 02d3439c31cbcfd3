/**
 * What the memory instructions mean. Each is a way to form addresses joined to a {@link
 * org.lanescope.simulator.access.Transfer}, so a load or an atomic is written once for all formats
 * and address spaces. May use {@code wave} and {@code memory}.
 */
@NullMarked
package org.lanescope.simulator.access;

import org.jspecify.annotations.NullMarked;
