package org.lanescope.protocol;

import java.util.List;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;

/** Every register of a wave, in the order of their kinds and then their indices. */
public record WaveRegisters(List<Scalar> scalars, List<Vector> vectors) {
  /** A scalar register, zero-extended. */
  public record Scalar(Register register, Reading<Long> value) {}

  /** A vector register, with an element for each lane. */
  public record Vector(Register register, Reading<int[]> lanes) {}
}
