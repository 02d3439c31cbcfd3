package org.lanescope.simulator.memory;

import java.util.Arrays;

/**
 * Loops over the lanes of a register that a mask selects. A mask is <em>spread</em> when it has a
 * dword of ones or zeros for each lane, with which the JIT can vectorise a loop.
 */
public final class LaneSets {
  private static final int[] LOW_BIT = LaneArray.create(Long.SIZE);
  private static final int[] HIGH_BIT = LaneArray.create(Long.SIZE);

  static {
    for (int lane = 0; lane < Integer.SIZE; lane++) {
      LOW_BIT[lane] = 1 << lane;
      HIGH_BIT[Integer.SIZE + lane] = 1 << lane;
    }
  }

  private LaneSets() {}

  /** A lane's bit in the low dword of a mask, or zero. A table is vectorised, unlike a shift. */
  public static int lowBit(int lane) {
    return LOW_BIT[lane];
  }

  public static int highBit(int lane) {
    return HIGH_BIT[lane];
  }

  /** All ones if a mask, given as its dwords, has a lane; else zero. */
  public static int spread(int low, int high, int lane) {
    return -(low & LOW_BIT[lane] | high & HIGH_BIT[lane]) >> 31;
  }

  /** Gives the selected lanes the bits of {@code set}, and the others zero. */
  public static void spread(long lanes, int set, int[] into) {
    int low = (int) lanes;
    int high = (int) (lanes >>> Integer.SIZE);
    for (int lane = 0; lane < into.length; lane++) {
      into[lane] = spread(low, high, lane) & set;
    }
  }

  /** Copies the selected lanes between two rows, which start at the given elements. */
  public static void copy(int[] from, int fromStart, int[] to, int toStart, long lanes) {
    if (isRun(lanes)) {
      int first = first(lanes);
      System.arraycopy(from, fromStart + first, to, toStart + first, Long.bitCount(lanes));
      return;
    }
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = first(rest);
      to[toStart + lane] = from[fromStart + lane];
    }
  }

  /** Whether the selected lanes, of which there is at least one, hold the same value. */
  public static boolean allEqual(int[] values, long lanes) {
    int first = first(lanes);
    int last = last(lanes);
    if (values[first] != values[last]) {
      return false;
    }
    if (Arrays.equals(values, first, last, values, first + 1, last + 1)) {
      return true;
    }
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      if (values[first(rest)] != values[first]) {
        return false;
      }
    }
    return true;
  }

  /** Whether one register is the other plus the same number in every lane. */
  static boolean differByOneNumber(int[] first, int[] second) {
    int number = first[0] - second[0];
    int last = LaneArray.lanes(first) - 1;
    if (first[last] - second[last] != number) {
      return false;
    }
    // The loop takes in the spare element, which must not make a difference.
    second[last + 1] = first[last + 1] - number;
    int differences = 0;
    for (int lane = 0; lane < first.length; lane++) {
      differences |= first[lane] - second[lane] ^ number;
    }
    return differences == 0;
  }

  static void fill(int[] register, long lanes, int value) {
    if (Long.bitCount(lanes) == LaneArray.lanes(register)) {
      Arrays.fill(register, value);
      return;
    }
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      register[first(rest)] = value;
    }
  }

  /** Fills one row of a {@link Footprint}. */
  static void fillRow(int[] register, int first, int value) {
    for (int i = 0; i < Footprint.ROW; i++) {
      register[first + i] = value;
    }
  }

  /** Whether there are lanes, and no gap between them. */
  static boolean isRun(long lanes) {
    return lanes != 0 && (lanes + Long.lowestOneBit(lanes) & lanes) == 0;
  }

  static int first(long lanes) {
    return Long.numberOfTrailingZeros(lanes);
  }

  static int last(long lanes) {
    return Long.SIZE - 1 - Long.numberOfLeadingZeros(lanes);
  }
}
