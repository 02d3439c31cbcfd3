package org.lanescope.simulator.vector;

import static org.lanescope.simulator.vector.FloatFormat.DOUBLE;
import static org.lanescope.simulator.vector.Meaning.wide;

import java.math.BigDecimal;
import org.lanescope.simulator.vector.Meaning.ModeUse;

/**
 * The three steps that surround the Newton-Raphson iteration of a division: scaling the operands
 * away from the ends of the range, undoing that in the last fma, and the special cases.
 *
 * <p>AMD's pseudocode, taken literally, does not divide: it scales a huge denominator the wrong
 * way, and has the fma scale by half as much and only upwards. These are the rules that AMD's own
 * emulator reports from hardware; with them the compilers' sequence rounds correctly.
 */
final class Division {
  private enum Scaling {
    NONE(0, 0),
    BOTH_UP(1, 1),
    BOTH_DOWN(-1, -1),
    NUMERATOR_UP(1, 0),
    DENOMINATOR_UP(0, 1),
    DENOMINATOR_DOWN(0, -1);

    private final int numerator;
    private final int denominator;

    Scaling(int numerator, int denominator) {
      this.numerator = numerator;
      this.denominator = denominator;
    }

    boolean changesQuotient() {
      return numerator != denominator;
    }
  }

  private Division() {}

  /** The first source is one of the other two: the denominator and the numerator. */
  static Meaning scale(FloatFormat f) {
    return wide((a, b, c, _) -> scaled(f, a, b, c))
        .withMask((_, b, c) -> scaling(f, b, c).changesQuotient());
  }

  static Meaning scaledFma(FloatFormat f) {
    return wide((a, b, c, scaled) -> scaled != 0 ? unscale(f, a, b, c) : fma(f, a, b, c))
        .with(ModeUse.EXACT_SOURCES);
  }

  static Meaning fixUp(FloatFormat f) {
    return wide((a, b, c, _) -> fixedQuotient(f, a, b, c));
  }

  /** The power of two of one scaling. */
  private static int step(FloatFormat f) {
    return 2 * f.width();
  }

  private static long scaled(FloatFormat f, long operand, long denominator, long numerator) {
    if (f.magnitude(numerator) == 0 || f.magnitude(denominator) == 0) {
      return invalid(f);
    }
    Scaling scaling = scaling(f, denominator, numerator);
    boolean isDenominator = f.magnitude(operand) == f.magnitude(denominator);
    int steps = isDenominator ? scaling.denominator : scaling.numerator;
    return steps == 0 ? operand : f.round(Math.scalb(f.value(operand), steps * step(f)));
  }

  /** Only the exponent fields count. */
  private static Scaling scaling(FloatFormat f, long denominator, long numerator) {
    int farApart = (f.bias() + 1) * 3 / 4;
    int quotient = f.exponent(numerator) - f.exponent(denominator);
    if (quotient >= farApart) {
      return Scaling.DENOMINATOR_UP;
    }
    if (f.exponent(denominator) == 0) {
      return Scaling.BOTH_UP;
    }
    boolean tinyQuotient = quotient <= -farApart;
    if (f.exponent(denominator) >= 2 * f.bias() - 1) {
      return tinyQuotient ? Scaling.DENOMINATOR_DOWN : Scaling.BOTH_DOWN;
    }
    if (tinyQuotient) {
      return Scaling.NUMERATOR_UP;
    }
    return f.exponent(numerator) <= f.fractionBits() + 1 ? Scaling.BOTH_UP : Scaling.NONE;
  }

  private static long fma(FloatFormat f, long a, long b, long c) {
    return f == DOUBLE
        ? f.round(Math.fma(f.value(a), f.value(b), f.value(c)))
        : FloatMeanings.fusedSingle((int) a, (int) b, (int) c);
  }

  /** The addend is the scaled quotient: a large one was scaled down, and a small one up. */
  private static long unscale(FloatFormat f, long a, long b, long c) {
    double rounded = f.value(fma(f, a, b, c));
    boolean up = f.exponent(c) > f.bias();
    boolean staysNormal = Math.getExponent(rounded) - step(f) > -f.bias();
    if (up || staysNormal || rounded == 0 || !Double.isFinite(rounded)) {
      return f.round(Math.scalb(rounded, up ? step(f) : -step(f)));
    }
    // The result is denormal, and may be rounded only once.
    BigDecimal exact =
        new BigDecimal(f.value(a))
            .multiply(new BigDecimal(f.value(b)))
            .add(new BigDecimal(f.value(c)))
            .multiply(new BigDecimal(Math.scalb(1.0, -step(f))));
    return f.round(f == DOUBLE ? exact.doubleValue() : exact.floatValue());
  }

  private static long fixedQuotient(
      FloatFormat f, long quotient, long denominator, long numerator) {
    if (f.isNan(numerator) || f.isNan(denominator)) {
      return (f.isNan(numerator) ? numerator : denominator) | f.quietBit();
    }
    long sign = (numerator ^ denominator) & f.signBit();
    boolean infinite = f.magnitude(denominator) == 0 || f.magnitude(numerator) == f.infinity();
    boolean zero = f.magnitude(numerator) == 0 || f.magnitude(denominator) == f.infinity();
    if (infinite) {
      return zero ? invalid(f) : sign | f.infinity();
    }
    int underflow = -f.bias() - f.fractionBits();
    if (zero || f.exponent(numerator) - f.exponent(denominator) < underflow) {
      return sign;
    }
    // An iteration that overflowed leaves a NaN.
    return sign | Math.min(f.magnitude(quotient), f.infinity());
  }

  private static long invalid(FloatFormat f) {
    return f.signBit() | f.infinity() | f.quietBit();
  }
}
