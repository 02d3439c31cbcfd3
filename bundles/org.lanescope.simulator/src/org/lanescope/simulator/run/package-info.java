/**
 * Runs one wave: fetches instructions from simulated memory, keeps them decoded, and executes them
 * up to a budget or a breakpoint. May use the packages that give instructions their meaning.
 */
@NullMarked
package org.lanescope.simulator.run;

import org.jspecify.annotations.NullMarked;
