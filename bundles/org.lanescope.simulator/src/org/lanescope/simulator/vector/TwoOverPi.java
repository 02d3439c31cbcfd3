package org.lanescope.simulator.vector;

import static org.lanescope.simulator.vector.FloatFormat.DOUBLE;

import java.math.BigInteger;

/** The table behind {@code v_trig_preop_f64}, with which huge angles are reduced. */
final class TwoOverPi {
  private static final int BITS = 1201;
  private static final int GUARD_BITS = 32;
  private static final int SEGMENT_BITS = 53;

  /** Above this exponent, the leading bits would only add whole turns. */
  private static final int SKIP_FROM = 1077;

  /** From this exponent on, segments are scaled up so as not to be denormal. */
  private static final int SCALE_FROM = 1968;

  private static final int SCALE = 128;

  /** Two over pi, times two to the power of {@link #BITS}. */
  private static final BigInteger FRACTION = compute();

  private TwoOverPi() {}

  static long segment(long angle, int index) {
    int exponent = DOUBLE.exponent(angle);
    int end = ((index & 31) + 1) * SEGMENT_BITS + Math.max(exponent - SKIP_FROM, 0);
    long bits = FRACTION.shiftRight(BITS - end).longValue() & ((1L << SEGMENT_BITS) - 1);
    return DOUBLE.round(Math.scalb((double) bits, (exponent >= SCALE_FROM ? SCALE : 0) - end));
  }

  /** By Machin's formula. */
  private static BigInteger compute() {
    BigInteger pi = arccotangent(5).shiftLeft(4).subtract(arccotangent(239).shiftLeft(2));
    return BigInteger.TWO.shiftLeft(2 * BITS + GUARD_BITS).divide(pi);
  }

  private static BigInteger arccotangent(int x) {
    BigInteger sum = BigInteger.ZERO;
    BigInteger power = BigInteger.ONE.shiftLeft(BITS + GUARD_BITS).divide(BigInteger.valueOf(x));
    for (int n = 1; power.signum() != 0; n += 2) {
      sum = sum.add(power.divide(BigInteger.valueOf(n)));
      power = power.divide(BigInteger.valueOf(-x * x));
    }
    return sum;
  }
}
