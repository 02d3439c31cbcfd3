/**
 * Decides which wave runs next, from instruction counts and the debugger's actions alone. It never
 * reads a clock, and keeps all its state in plain fields. May use {@code run} and {@code launch}.
 */
@NullMarked
package org.lanescope.simulator.schedule;

import org.jspecify.annotations.NullMarked;
