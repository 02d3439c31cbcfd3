/**
 * The vocabulary of GPU debugging, and the {@link org.lanescope.core.Target} interfaces through
 * which every source of GPU state is read and controlled. Uses nothing but the JDK.
 */
@NullMarked
package org.lanescope.core;

import org.jspecify.annotations.NullMarked;
