package org.lanescope.simulator.memory;

/**
 * The form of a vector register: an element for each lane, and then a spare one that means nothing.
 * The JIT never vectorises a loop's first round, so over the lanes alone up to fifteen more would
 * be left to run one by one at the end.
 */
public final class LaneArray {
  private LaneArray() {}

  public static int[] create(int waveSize) {
    return new int[waveSize + 1];
  }

  /** The number of lanes, which is also the index of the spare element. */
  public static int lanes(int[] register) {
    return register.length - 1;
  }
}
