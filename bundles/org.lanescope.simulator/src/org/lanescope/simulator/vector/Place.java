package org.lanescope.simulator.vector;

import org.lanescope.simulator.wave.ScalarSource;

/**
 * Where the usual kinds of {@link Lanes} are, packed into a number. It saves a loop from following
 * several references to each operand, which takes about as long as computing 64 lanes.
 *
 * <p>A vector register is its index. The other kinds are negative, with their own number in the low
 * dword.
 */
final class Place {
  private static final long CONSTANT = -1L << Integer.SIZE;
  private static final long SCALAR = -2L << Integer.SIZE;
  private static final long ELSEWHERE = -3L << Integer.SIZE;

  private Place() {}

  static long of(Lanes lanes) {
    if (lanes instanceof Lanes.Register(int index)) {
      return index;
    }
    if (lanes instanceof Lanes.Constant(int[] values)) {
      return CONSTANT | Integer.toUnsignedLong(values[0]);
    }
    if (lanes instanceof Lanes.Uniform(ScalarSource source, boolean high, _)
        && source.index() >= 0) {
      return SCALAR | source.index() + (high ? 1 : 0);
    }
    return ELSEWHERE;
  }

  static boolean isVector(long place) {
    return place >= 0;
  }

  /** For a place that is no vector register. */
  static boolean isConstant(long place) {
    return place >= CONSTANT;
  }

  /** For a place that is neither a vector register nor a constant. */
  static boolean isScalar(long place) {
    return place >= SCALAR;
  }
}
