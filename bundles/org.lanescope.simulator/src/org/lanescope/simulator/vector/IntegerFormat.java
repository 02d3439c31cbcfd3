package org.lanescope.simulator.vector;

import org.jspecify.annotations.Nullable;

/** An integer type of up to 64 bits, named like {@code i16} or {@code u32}. */
record IntegerFormat(int width, boolean signed) {
  static @Nullable IntegerFormat named(String type) {
    return switch (type) {
      case "i4", "u4", "i8", "u8", "i16", "u16", "i24", "u24", "i32", "u32", "i64", "u64" ->
          new IntegerFormat(Integer.parseInt(type.substring(1)), type.charAt(0) == 'i');
      default -> null;
    };
  }

  /** The number in the low bits. An unsigned 64-bit one is shifted, so as to keep its order. */
  long value(long bits) {
    int unused = Long.SIZE - width;
    if (signed) {
      return bits << unused >> unused;
    }
    return unused == 0 ? bits ^ Long.MIN_VALUE : bits << unused >>> unused;
  }

  /** The nearest number in range, for up to 32 bits. */
  int saturate(long value) {
    long largest = (1L << (signed ? width - 1 : width)) - 1;
    return (int) Math.clamp(value, signed ? ~largest : 0, largest);
  }

  /** The 32-bit type of the same signedness. */
  IntegerFormat widened() {
    return new IntegerFormat(Integer.SIZE, signed);
  }
}
