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

  /** Copies the selected lanes between registers, in the same time however many they are. */
  public static void blend(int[] from, int[] to, long lanes) {
    int low = (int) lanes;
    int high = (int) (lanes >>> Integer.SIZE);
    for (int lane = 0; lane < to.length; lane++) {
      to[lane] ^= (to[lane] ^ from[lane]) & spread(low, high, lane);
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

  static void fill(int[] register, long lanes, int value) {
    if (Long.bitCount(lanes) == LaneArray.lanes(register)) {
      Arrays.fill(register, value);
      return;
    }
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      register[first(rest)] = value;
    }
  }

  /** Fills one row of a {@link Spacing}. */
  static void fillRow(int[] register, int first, int value) {
    for (int i = 0; i < Spacing.ROW; i++) {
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
