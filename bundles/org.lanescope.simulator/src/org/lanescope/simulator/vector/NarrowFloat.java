package org.lanescope.simulator.vector;

import org.jspecify.annotations.Nullable;

/**
 * The floats of machine learning, which are only converted, multiplied and summed: bf16, and those
 * of eight bits. A number is the low bits of an int.
 */
public record NarrowFloat(int exponentBits, int fractionBits, Style style) {
  public static final NarrowFloat BF16 = new NarrowFloat(8, 7, Style.IEEE);

  /** Which bit patterns are not finite numbers. */
  public enum Style {
    IEEE,
    /** Only the largest magnitude, which is NaN. */
    FINITE,
    /** Only what would be minus zero, which is NaN. The bias is one more. */
    FINITE_UNSIGNED_ZERO
  }

  /** RDNA 4 has the plain fp8 and bf8 of the Open Compute Project, and CDNA 3 the fnuz ones. */
  static @Nullable NarrowFloat named(String type) {
    return switch (type) {
      case "bf16" -> BF16;
      case "fp8" -> new NarrowFloat(4, 3, Style.FINITE);
      case "bf8" -> new NarrowFloat(5, 2, Style.IEEE);
      case "fp8fnuz" -> new NarrowFloat(4, 3, Style.FINITE_UNSIGNED_ZERO);
      case "bf8fnuz" -> new NarrowFloat(5, 2, Style.FINITE_UNSIGNED_ZERO);
      default -> null;
    };
  }

  int width() {
    return 1 + exponentBits + fractionBits;
  }

  /** The number in the low bits. */
  public double value(int bits) {
    int magnitude = bits & (signBit() - 1);
    boolean negative = (bits & signBit()) != 0;
    if (style == Style.FINITE_UNSIGNED_ZERO && negative && magnitude == 0) {
      return Double.NaN;
    }
    double value;
    if (magnitude > largest()) {
      boolean infinite = style == Style.IEEE && magnitude == largest() + 1;
      value = infinite ? Double.POSITIVE_INFINITY : Double.NaN;
    } else {
      int binade = Math.max((magnitude >> fractionBits) - 1, 0);
      double units = magnitude - (binade << fractionBits);
      value = Math.scalb(units, binade + leastExponent() - fractionBits);
    }
    return negative ? -value : value;
  }

  /** The nearest number, or the even one of two. Overflow gives NaN where there is no infinity. */
  public int round(double value) {
    return encode(value, Math.rint(units(value)));
  }

  /** Adds random bits beneath the last place, as many as a single has there, and truncates. */
  int roundStochastically(double value, int random) {
    int dropped = FloatFormat.SINGLE.fractionBits() - fractionBits;
    double fraction = Math.scalb((double) (random >>> (Integer.SIZE - dropped)), -dropped);
    return encode(value, Math.floor(units(value) + fraction));
  }

  double smallestNormal() {
    return Math.scalb(1.0, leastExponent());
  }

  /** The magnitude, in units of the last place that this format has there. */
  private double units(double value) {
    return Math.scalb(Math.abs(value), fractionBits - exponent(value));
  }

  private int encode(double value, double wholeUnits) {
    int sign = Double.doubleToRawLongBits(value) < 0 ? signBit() : 0;
    double magnitude = ((exponent(value) - leastExponent()) << fractionBits) + wholeUnits;
    if (magnitude <= largest()) {
      return magnitude == 0 && style == Style.FINITE_UNSIGNED_ZERO ? 0 : sign | (int) magnitude;
    }
    return switch (style) {
      case IEEE -> sign | largest() + 1 | (Double.isNaN(value) ? 1 << fractionBits - 1 : 0);
      case FINITE -> sign | largest() + 1;
      case FINITE_UNSIGNED_ZERO -> signBit();
    };
  }

  private int exponent(double value) {
    return Math.max(Math.getExponent(value), leastExponent());
  }

  private int leastExponent() {
    return (style == Style.FINITE_UNSIGNED_ZERO ? 1 : 2) - (1 << exponentBits - 1);
  }

  /** The bits of the largest finite number. */
  private int largest() {
    return switch (style) {
      case IEEE -> signBit() - (1 << fractionBits) - 1;
      case FINITE -> signBit() - 2;
      case FINITE_UNSIGNED_ZERO -> signBit() - 1;
    };
  }

  private int signBit() {
    return 1 << exponentBits + fractionBits;
  }
}
