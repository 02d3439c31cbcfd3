package org.lanescope.simulator.vector;

import org.jspecify.annotations.Nullable;
import org.lanescope.isa.ValueType;

/**
 * A binary floating-point format, whose numbers are the low bits of a long. A record, because the
 * JIT folds the fields of a constant one.
 */
record FloatFormat(int width, int fractionBits) {
  static final FloatFormat HALF = new FloatFormat(16, 10);
  static final FloatFormat SINGLE = new FloatFormat(32, 23);
  static final FloatFormat DOUBLE = new FloatFormat(64, 52);

  static @Nullable FloatFormat named(String type) {
    return switch (type) {
      case "f16" -> HALF;
      case "f32" -> SINGLE;
      case "f64" -> DOUBLE;
      default -> null;
    };
  }

  /** The format of a value that is one float. */
  static @Nullable FloatFormat of(ValueType type) {
    return switch (type) {
      case F16 -> HALF;
      case F32 -> SINGLE;
      case F64 -> DOUBLE;
      default -> null;
    };
  }

  double value(long bits) {
    if (width == Short.SIZE) {
      return Float.float16ToFloat((short) bits);
    }
    return width == Float.SIZE ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
  }

  /** The nearest number, or the even one of two. */
  long round(double value) {
    if (width == Short.SIZE) {
      return Short.toUnsignedLong(Float.floatToFloat16(roundToOdd(value)));
    }
    return width == Float.SIZE
        ? Integer.toUnsignedLong(Float.floatToRawIntBits((float) value))
        : Double.doubleToRawLongBits(value);
  }

  /** An odd last bit marks an inexact float, so that rounding it again gives the right half. */
  private static float roundToOdd(double value) {
    float nearest = (float) value;
    if (nearest == value
        || (Float.floatToRawIntBits(nearest) & 1) != 0
        || !Float.isFinite(nearest)) {
      return nearest;
    }
    return Math.nextAfter(nearest, value);
  }

  long signBit() {
    return 1L << (width - 1);
  }

  long magnitude(long bits) {
    return bits & (signBit() - 1);
  }

  /** The exponent field, with its bias. */
  int exponent(long bits) {
    return (int) (magnitude(bits) >>> fractionBits);
  }

  int bias() {
    return (1 << (width - fractionBits - 2)) - 1;
  }

  long infinity() {
    return (2L * bias() + 1) << fractionBits;
  }

  long quietBit() {
    return 1L << (fractionBits - 1);
  }

  boolean isNan(long bits) {
    return magnitude(bits) > infinity();
  }

  boolean isSignalling(long bits) {
    return isNan(bits) && (bits & quietBit()) == 0;
  }

  /** Turns a denormal into the zero of its sign. */
  long flush(long bits) {
    return exponent(bits) == 0 ? bits & signBit() : bits;
  }

  /** The MODE bits that select this format's rounding; 0 in them is to nearest. */
  int roundingMode() {
    return width == Float.SIZE ? 0x3 : 0xc;
  }

  /** The MODE bit that lets denormal sources through. */
  int denormalSourcesMode() {
    return width == Float.SIZE ? 0x10 : 0x40;
  }

  /** The MODE bit that lets denormal results through. */
  int denormalResultsMode() {
    return denormalSourcesMode() << 1;
  }
}
