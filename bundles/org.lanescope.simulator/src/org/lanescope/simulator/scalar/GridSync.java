package org.lanescope.simulator.scalar;

import org.lanescope.isa.Instruction;
import org.lanescope.simulator.wave.ControlOperation;
import org.lanescope.simulator.wave.Flow;
import org.lanescope.simulator.wave.Wavefront;

/** The instruction behind {@code grid.sync()} on the chips that have one. */
final class GridSync {
  private GridSync() {}

  /** The first active lane holds the number of other waves. A wave that waits stays in place. */
  static ControlOperation barrier(Instruction instruction) {
    int register = Wavefront.vectorIndex(instruction.source(0));
    return wave -> {
      int lane = wave.exec() == 0 ? 0 : Long.numberOfTrailingZeros(wave.exec());
      long members = Integer.toUnsignedLong(wave.vector(register)[lane]) + 1;
      if (wave.memories().gridBarrier().pass(wave, members)) {
        return Flow.CONTINUE;
      }
      wave.jump(wave.pc() - instruction.size());
      return Flow.SLEEP;
    };
  }
}
