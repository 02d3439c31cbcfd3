package org.lanescope.ui.presentation.grid;

import java.math.BigDecimal;
import java.math.MathContext;

/** Converts between the bits of the floating-point formats and decimal text. */
final class Floats {
  /** Five digits tell any two 16-bit floats apart. */
  private static final int MAX_HALF_DIGITS = 5;

  private static final int BF16_NAN = 0x7fc0;

  private Floats() {}

  static double decode(ValueFormat format, long bits) {
    return switch (format) {
      case F16 -> Float.float16ToFloat((short) bits);
      case BF16 -> Float.intBitsToFloat((int) bits << Short.SIZE);
      case F32 -> Float.intBitsToFloat((int) bits);
      default -> Double.longBitsToDouble(bits);
    };
  }

  /** The nearest value to a text that {@link Double#parseDouble} accepts. */
  static long encode(ValueFormat format, String decimal) {
    return switch (format) {
      case F16 -> Short.toUnsignedLong(Float.floatToFloat16(Float.parseFloat(decimal)));
      case BF16 -> toBfloat16(Float.parseFloat(decimal));
      case F32 -> Integer.toUnsignedLong(Float.floatToRawIntBits(Float.parseFloat(decimal)));
      default -> Double.doubleToRawLongBits(Double.parseDouble(decimal));
    };
  }

  /** The shortest text that reads back as these bits. */
  static String text(ValueFormat format, long bits) {
    double value = decode(format, bits);
    if (Double.isInfinite(value)) {
      return value > 0 ? "inf" : "-inf";
    }
    String text =
        switch (format) {
          case F16, BF16 -> Double.toString(shortest(format, bits, value));
          case F32 -> Float.toString((float) value);
          default -> Double.toString(value);
        };
    return text.replace('E', 'e');
  }

  private static double shortest(ValueFormat format, long bits, double value) {
    // A small whole number is shown in full: 65504 should not read as 65500.
    if (Double.isNaN(value) || (value == Math.rint(value) && Math.abs(value) < 1e5)) {
      return value;
    }
    BigDecimal exact = new BigDecimal(value);
    for (int digits = 1; digits <= MAX_HALF_DIGITS; digits++) {
      BigDecimal rounded = exact.round(new MathContext(digits));
      if (encode(format, rounded.toString()) == bits) {
        return rounded.doubleValue();
      }
    }
    return value;
  }

  private static long toBfloat16(float value) {
    if (Float.isNaN(value)) {
      return BF16_NAN;
    }
    int bits = Float.floatToRawIntBits(value);
    int toNearestEven = 0x7fff + (bits >>> Short.SIZE & 1);
    return (bits + toNearestEven) >>> Short.SIZE;
  }
}
