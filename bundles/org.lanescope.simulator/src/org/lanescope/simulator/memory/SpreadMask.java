package org.lanescope.simulator.memory;

/** The last mask that was spread, since the next instruction mostly asks for the same one. */
public final class SpreadMask {
  private final int[] values;
  private long mask;

  public SpreadMask(int waveSize) {
    values = LaneArray.create(waveSize);
  }

  /** One in the given lanes and zero in the others, which the caller must not change. */
  public int[] of(long lanes) {
    if (lanes != mask) {
      mask = lanes;
      LaneSets.spread(lanes, 1, values);
    }
    return values;
  }
}
