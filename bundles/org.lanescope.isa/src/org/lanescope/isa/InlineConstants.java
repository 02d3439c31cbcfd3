package org.lanescope.isa;

import java.util.List;

/** The constants that have an operand code of their own: -16 to 64, and nine floats. */
final class InlineConstants {
  private static final int ZERO = 128;
  private static final int LARGEST = 64;
  private static final int SMALLEST = -16;
  private static final int FIRST_FLOAT = 240;

  /** The last is 1/(2 pi) as the hardware has it, one unit below the nearest double. */
  private static final double[] FLOATS = {
    0.5, -0.5, 1, -1, 2, -2, 4, -4, Double.longBitsToDouble(0x3fc45f306dc9c882L)
  };

  private static final List<String> FLOAT_TEXTS =
      List.of("0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0", "0.15915494");

  /** The answer of {@link #codeOf} for a value that needs a literal. */
  static final int NONE = -1;

  private InlineConstants() {}

  static boolean isInteger(int code) {
    return code >= ZERO && code <= ZERO + LARGEST - SMALLEST;
  }

  static boolean isFloat(int code) {
    return code >= FIRST_FLOAT && code < FIRST_FLOAT + FLOATS.length;
  }

  /** What an operand of this type receives for the code. */
  static long bits(int code, ValueType type) {
    if (isInteger(code)) {
      return code <= ZERO + LARGEST ? code - ZERO : ZERO + LARGEST - code;
    }
    double value = FLOATS[code - FIRST_FLOAT];
    return switch (type) {
      case B16, F16, PK_F16 -> Short.toUnsignedLong(Float.floatToFloat16((float) value));
      case BF16, PK_BF16 -> Float.floatToRawIntBits((float) value) >>> Short.SIZE;
      case B64, I64, F64 -> Double.doubleToRawLongBits(value);
      default -> Integer.toUnsignedLong(Float.floatToRawIntBits((float) value));
    };
  }

  /** The code of a value, given as a signed number of the type's width. */
  static int codeOf(long value, ValueType type) {
    if (value >= SMALLEST && value <= LARGEST) {
      return (int) (value >= 0 ? ZERO + value : ZERO + LARGEST - value);
    }
    long unsigned = type.bits() < Long.SIZE ? value & ((1L << type.bits()) - 1) : value;
    for (int code = FIRST_FLOAT; isFloat(code); code++) {
      if (bits(code, type) == unsigned) {
        return code;
      }
    }
    return NONE;
  }

  static String text(int code, ValueType type) {
    if (isInteger(code)) {
      return Long.toString(bits(code, type));
    }
    int index = code - FIRST_FLOAT;
    boolean wide = type == ValueType.B64 || type == ValueType.I64 || type == ValueType.F64;
    return wide && index == FLOATS.length - 1 ? "0.15915494309189532" : FLOAT_TEXTS.get(index);
  }
}
