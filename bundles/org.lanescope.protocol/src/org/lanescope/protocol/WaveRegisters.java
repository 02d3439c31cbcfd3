package org.lanescope.protocol;

import java.util.List;
import java.util.Map;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;

/** Every register of a wave, in the order of their kinds and then their indices. */
public record WaveRegisters(List<Scalar> scalars, List<Vector> vectors) {
  /** A scalar register, zero-extended. */
  public record Scalar(Register register, Reading<Long> value) {}

  /**
   * A vector register, with an element for each lane.
   *
   * @param someLanes by lane, what is known of a register that is unavailable as a whole
   */
  public record Vector(Register register, Reading<int[]> lanes, Map<Integer, Integer> someLanes) {
    public Vector(Register register, Reading<int[]> lanes) {
      this(register, lanes, Map.of());
    }

    /** One lane's element, zero-extended. */
    public Reading<Long> lane(int lane) {
      Integer known = someLanes.get(lane);
      return (known != null ? Reading.of(known) : lanes.map(all -> all[lane]))
          .map(Integer::toUnsignedLong);
    }
  }
}
