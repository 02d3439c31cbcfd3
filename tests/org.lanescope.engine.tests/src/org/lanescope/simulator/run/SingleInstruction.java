package org.lanescope.simulator.run;

import org.lanescope.core.Architecture;
import org.lanescope.simulator.launch.Chip;
import org.lanescope.simulator.wave.ControlOperation;
import org.lanescope.simulator.wave.RegisterShape;

/** Lets tests of other packages run an instruction on a bare wave, as the interpreter would. */
public final class SingleInstruction {
  private SingleInstruction() {}

  public static ControlOperation compile(String architecture, RegisterShape shape, int[] words) {
    return new InstructionCompiler(Chip.of(new Architecture(architecture)), shape, null)
        .compile(words[0], words[1], words[2])
        .general();
  }
}
