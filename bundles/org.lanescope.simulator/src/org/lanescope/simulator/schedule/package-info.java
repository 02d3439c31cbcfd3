/**
 * Decides which wave runs next, from instruction counts and the debugger's actions alone. It never
 * reads a clock, and keeps all its state in plain fields. Only a shift, which a plain run asks for,
 * spreads workgroups over threads in no fixed order. May use {@code run} and {@code launch}.
 */
@NullMarked
package org.lanescope.simulator.schedule;

import org.jspecify.annotations.NullMarked;
