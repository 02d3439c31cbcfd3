package org.lanescope.simulator.vector;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static org.lanescope.simulator.vector.FloatFormat.DOUBLE;
import static org.lanescope.simulator.vector.FloatFormat.HALF;
import static org.lanescope.simulator.vector.FloatFormat.SINGLE;
import static org.lanescope.simulator.vector.Meaning.narrow;
import static org.lanescope.simulator.vector.Meaning.wide;

import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The floating-point operations, each for all its formats. They are computed on doubles and then
 * rounded, which gives the correctly rounded result except for a single-precision fma.
 */
final class FloatMeanings {
  private static final double LN_2 = Math.log(2);

  /** Enough to carry any number of any format out of range. */
  private static final int LARGEST_SCALE = 4096;

  /** A function of real numbers. */
  @FunctionalInterface
  private interface RealFunction {
    double apply(double a, double b, double c);
  }

  /** Arithmetic that the host does in single precision, in half the time. */
  @FunctionalInterface
  private interface SingleFunction {
    float apply(float a, float b);
  }

  private FloatMeanings() {}

  static @Nullable Meaning of(String stem, FloatFormat f) {
    return switch (stem) {
      case "add" -> f == SINGLE ? single((a, b) -> a + b) : real(f, (a, b, _) -> a + b);
      case "sub" -> f == SINGLE ? single((a, b) -> a - b) : real(f, (a, b, _) -> a - b);
      case "subrev" -> real(f, (a, b, _) -> b - a);
      case "mul" -> f == SINGLE ? single((a, b) -> a * b) : real(f, (a, b, _) -> a * b);
      case "fma", "fmac", "fmamk", "fmaak", "fma_mix" -> fused(f);
      case "fma_mixlo", "fma_mixhi" ->
          narrow((a, b, c) -> (int) HALF.round(SINGLE.value(fusedSingle(a, b, c))));
      case "mad", "mac", "madmk", "madak" -> narrow((a, b, c) -> (int) unfused(f, a, b, c));
      // For singles, "legacy" means that zero times anything is zero; for halves, only a layout.
      case "mul_legacy" -> real(f, (a, b, _) -> a == 0 || b == 0 ? 0 : a * b);
      case "mad_legacy" ->
          narrow(
              (a, b, c) ->
                  (int)
                      unfused(
                          f,
                          f == SINGLE ? legacyFactor(a, b) : a,
                          f == SINGLE ? legacyFactor(b, a) : b,
                          c));
      case "fma_legacy", "fmac_legacy" ->
          f == HALF
              ? fused(f)
              : narrow((a, b, c) -> a << 1 == 0 || b << 1 == 0 ? c : fusedSingle(a, b, c));
      case "pack_b32" -> narrow((a, b, _) -> Conversions.pack(a, b));
      case "div_scale" -> Division.scale(f);
      case "div_fmas" -> Division.scaledFma(f);
      case "div_fixup", "div_fixup_legacy" -> Division.fixUp(f);
      case "trig_preop" -> wide((a, b, _, _) -> TwoOverPi.segment(a, (int) b));
      default -> stem.startsWith("m") ? Extremes.of(stem, f) : unary(stem, f);
    };
  }

  private static @Nullable Meaning unary(String stem, FloatFormat f) {
    return switch (stem) {
      case "floor" -> real(f, (a, _, _) -> Math.floor(a));
      case "ceil" -> real(f, (a, _, _) -> Math.ceil(a));
      case "trunc" -> real(f, (a, _, _) -> a < 0 ? Math.ceil(a) : Math.floor(a));
      case "rndne" -> real(f, (a, _, _) -> Math.rint(a));
      case "fract" -> {
        double belowOne = f.value(f.round(1) - 1);
        yield real(f, (a, _, _) -> Math.min(a - Math.floor(a), belowOne));
      }
      case "frexp_mant" -> real(f, (a, _, _) -> Math.scalb(a, -binaryExponent(a)));
      case "frexp_exp_i16", "frexp_exp_i32" -> wide((a, _, _, _) -> binaryExponent(f.value(a)));
      case "ldexp" -> {
        IntegerFormat exponent = new IntegerFormat(Math.min(f.width(), Integer.SIZE), true);
        yield wide((a, b, _, _) -> f.round(scale(f.value(a), exponent.value(b))));
      }
      case "rcp", "rcp_iflag" -> transcendental(f, a -> 1 / a);
      case "sqrt" -> transcendental(f, Math::sqrt);
      case "rsq" -> transcendental(f, a -> 1 / Math.sqrt(a));
      case "exp" -> transcendental(f, a -> Math.exp(a * LN_2));
      case "log" -> transcendental(f, FloatMeanings::log2);
      case "sin" -> real(f, (a, _, _) -> a == 0 ? a : sineOfTurns(a - Math.rint(a)));
      case "cos" -> real(f, (a, _, _) -> sineOfTurns(0.25 - Math.abs(a - Math.rint(a))));
      default -> null;
    };
  }

  private static Meaning single(SingleFunction function) {
    return narrow(
        (a, b, _) -> floatToRawIntBits(function.apply(intBitsToFloat(a), intBitsToFloat(b))));
  }

  private static Meaning real(FloatFormat f, RealFunction function) {
    return f == DOUBLE
        ? wide((a, b, c, _) -> f.round(function.apply(f.value(a), f.value(b), f.value(c))))
        : narrow((a, b, c) -> (int) f.round(function.apply(f.value(a), f.value(b), f.value(c))));
  }

  /** In single precision these never see or make a denormal, whatever the mode. */
  private static Meaning transcendental(FloatFormat f, DoubleUnaryOperator function) {
    return f == SINGLE
        ? narrow((a, _, _) -> (int) f.flush(f.round(function.applyAsDouble(f.value(f.flush(a))))))
        : real(f, (a, _, _) -> function.applyAsDouble(a));
  }

  private static Meaning fused(FloatFormat f) {
    return f == SINGLE ? narrow(FloatMeanings::fusedSingle) : real(f, Math::fma);
  }

  static int fusedSingle(int a, int b, int c) {
    return floatToRawIntBits(Math.fma(intBitsToFloat(a), intBitsToFloat(b), intBitsToFloat(c)));
  }

  /** Rounds the product, and has no denormals. */
  private static long unfused(FloatFormat f, long a, long b, long c) {
    long product = f.flush(f.round(f.value(f.flush(a)) * f.value(f.flush(b))));
    return f.flush(f.round(f.value(product) + f.value(f.flush(c))));
  }

  /** Zero, if either factor counts as zero. */
  private static int legacyFactor(int factor, int other) {
    return SINGLE.exponent(factor) == 0 || SINGLE.exponent(other) == 0 ? 0 : factor;
  }

  /** The exponent that goes with a fraction from a half up to one; 0 where there is none. */
  private static int binaryExponent(double value) {
    if (value == 0 || !Double.isFinite(value)) {
      return 0;
    }
    int lift = Math.abs(value) < Double.MIN_NORMAL ? Long.SIZE : 0;
    return Math.getExponent(Math.scalb(value, lift)) - lift + 1;
  }

  private static double scale(double value, long exponent) {
    return Math.scalb(value, Math.clamp(exponent, -LARGEST_SCALE, LARGEST_SCALE));
  }

  private static double log2(double value) {
    return Math.log(value) / LN_2;
  }

  /** For at most half a turn. Folding it to a quarter makes the zeros exact. */
  private static double sineOfTurns(double turns) {
    double folded = Math.abs(turns) > 0.25 ? Math.copySign(0.5, turns) - turns : turns;
    return Math.sin(Math.TAU * folded);
  }
}
