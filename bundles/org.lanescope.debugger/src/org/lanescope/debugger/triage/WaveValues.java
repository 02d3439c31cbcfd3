package org.lanescope.debugger.triage;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;

/** The 32-bit values of one wave's registers, each register read once. */
final class WaveValues {
  private final Target target;
  private final WaveId wave;
  private final Map<Register, Reading<Long>> scalars = new HashMap<>();
  private final Map<Register, Reading<int[]>> vectors = new HashMap<>();

  WaveValues(Target target, WaveId wave) {
    this.target = target;
    this.wave = wave;
  }

  /** Zero-extended. A log may hold the lane even where it lacks others. */
  Optional<Long> of(Register register, int lane) {
    if (!register.isVector()) {
      return scalars
          .computeIfAbsent(register, _ -> target.readScalar(wave, register))
          .known()
          .map(bits -> bits & 0xffff_ffffL);
    }
    return vectors
        .computeIfAbsent(register, _ -> target.readVector(wave, register))
        .known()
        .map(lanes -> lanes[lane])
        .or(() -> target.readLane(new WaveLane(wave, lane), register).known())
        .map(Integer::toUnsignedLong);
  }
}
