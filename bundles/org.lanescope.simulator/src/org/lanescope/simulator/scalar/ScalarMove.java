package org.lanescope.simulator.scalar;

import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.Wavefront;

/** Copies a scalar operand to a register, or to a pair. */
public record ScalarMove(ScalarSource source, int destination, boolean wide) implements Operation {
  @Override
  public void execute(Wavefront wave) {
    if (wide) {
      wave.setScalar64(destination, source.read64(wave));
    } else {
      wave.setScalar(destination, source.read32(wave));
    }
  }
}
