package org.lanescope.simulator.run;

import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Instruction;
import org.lanescope.simulator.wave.ControlOperation;
import org.lanescope.simulator.wave.Operation;

/**
 * An instruction that is ready to run.
 *
 * @param sequential the same as {@code general}, for an instruction that cannot steer the wave
 */
record Compiled(
    Instruction instruction, ControlOperation general, @Nullable Operation sequential) {}
