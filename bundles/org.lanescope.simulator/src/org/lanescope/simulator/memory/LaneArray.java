package org.lanescope.simulator.memory;

import java.util.Arrays;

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

  public static void clear(int[] register) {
    Arrays.fill(register, 0);
  }

  /** Quicker than a bulk copy, as it reads in the same pieces as other loops have just written. */
  public static void copy(int[] from, int[] to) {
    for (int i = 0; i < to.length; i++) {
      to[i] = from[i];
    }
  }

  /** Makes the spare element like lane 0, for a loop whose answer it must not change. */
  public static void matchSpare(int[] register) {
    // A constant matches already, and threads that share it must not keep writing to it.
    if (register[lanes(register)] != register[0]) {
      register[lanes(register)] = register[0];
    }
  }
}
