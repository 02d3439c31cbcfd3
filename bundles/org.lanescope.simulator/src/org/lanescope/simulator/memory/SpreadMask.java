package org.lanescope.simulator.memory;

/** The last mask that was spread, since the next instruction mostly asks for the same one. */
public final class SpreadMask {
  private final int set;
  private final int[] values;
  private long mask;

  /** For waves of a size, giving {@code set} in the lanes whose bit is set. */
  public SpreadMask(int waveSize, int set) {
    this.set = set;
    values = LaneArray.create(waveSize);
  }

  /** A value for each lane, which the caller must not change and which lasts to the next call. */
  public int[] of(long lanes) {
    if (lanes != mask) {
      mask = lanes;
      LaneSets.spread(lanes, set, values);
    }
    return values;
  }
}
