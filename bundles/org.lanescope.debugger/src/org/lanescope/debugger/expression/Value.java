package org.lanescope.debugger.expression;

import org.lanescope.core.Register;

/**
 * A number.
 *
 * @param bits zero-extended from the size of the type
 * @param hex whether it reads best in hexadecimal, as masks and addresses do
 */
public record Value(ScalarType type, long bits, boolean hex) {
  private static final double TWO_TO_THE_63 = 0x1p63;

  public Value {
    bits &= -1L >>> (Long.SIZE - Byte.SIZE * type.bytes());
  }

  public static Value of(ScalarType type, long bits) {
    return new Value(type, bits, false);
  }

  static Value ofFloating(ScalarType type, double number) {
    return of(
        type,
        switch (type) {
          case HALF -> Float.floatToFloat16(roundedToOdd(number));
          case BFLOAT16 -> toBfloat16(roundedToOdd(number));
          case FLOAT -> Float.floatToRawIntBits((float) number);
          default -> Double.doubleToRawLongBits(number);
        });
  }

  /** Keeps in the last bit that the number is inexact, so that a second rounding is right. */
  private static float roundedToOdd(double number) {
    float nearest = (float) number;
    if (nearest == number || Double.isNaN(number) || (Float.floatToRawIntBits(nearest) & 1) != 0) {
      return nearest;
    }
    return Math.nextAfter(nearest, number);
  }

  private static int toBfloat16(float number) {
    int bits = Float.floatToIntBits(number);
    return (bits + Short.MAX_VALUE + (bits >>> Short.SIZE & 1)) >>> Short.SIZE;
  }

  /**
   * A register's value: masks, flags and addresses are unsigned and shown in hexadecimal, the rest
   * are ints.
   */
  public static Value ofRegister(Register register, int waveSize, long bits) {
    return switch (register.kind()) {
      case SCC, M0, SGPR, TTMP, VGPR, AGPR -> of(ScalarType.INT, bits);
      default -> new Value(ScalarType.unsigned(register.bits(waveSize) / Byte.SIZE), bits, true);
    };
  }

  /** The value whose little-endian bytes start at {@code offset}. */
  public static Value ofBytes(ScalarType type, byte[] bytes, int offset) {
    return of(type, littleEndian(bytes, offset, type.bytes()));
  }

  static long littleEndian(byte[] bytes, int offset, int length) {
    long bits = 0;
    for (int index = offset + length - 1; index >= offset; index--) {
      bits = bits << Byte.SIZE | Byte.toUnsignedLong(bytes[index]);
    }
    return bits;
  }

  static byte[] littleEndian(long bits, int length) {
    byte[] bytes = new byte[length];
    for (int index = 0; index < length; index++) {
      bytes[index] = (byte) (bits >>> Byte.SIZE * index);
    }
    return bytes;
  }

  /** The bits as a signed integer, whatever the type. */
  long signedBits() {
    int spare = Long.SIZE - Byte.SIZE * type.bytes();
    return bits << spare >> spare;
  }

  public long asLong() {
    if (type.isFloating()) {
      return (long) asDouble();
    }
    return type.isSigned() ? signedBits() : bits;
  }

  public double asDouble() {
    return switch (type) {
      case HALF -> Float.float16ToFloat((short) bits);
      case BFLOAT16 -> Float.intBitsToFloat((int) bits << Short.SIZE);
      case FLOAT -> Float.intBitsToFloat((int) bits);
      case DOUBLE -> Double.longBitsToDouble(bits);
      default -> isPastLong() ? 2.0 * halved() : asLong();
    };
  }

  private boolean isPastLong() {
    return type == ScalarType.UNSIGNED_LONG && bits < 0;
  }

  /** Half of an unsigned number, which rounds as the whole does. */
  private long halved() {
    return bits >>> 1 | bits & 1;
  }

  public boolean isTrue() {
    return type.isFloating() ? asDouble() != 0 : bits != 0;
  }

  /** Converts as a C cast does. */
  Value to(ScalarType target) {
    if (target == type) {
      return of(type, bits);
    } else if (target == ScalarType.BOOL) {
      return of(target, isTrue() ? 1 : 0);
    } else if (target == ScalarType.FLOAT && !type.isFloating()) {
      return ofFloating(target, isPastLong() ? 2f * halved() : (float) asLong());
    } else if (target.isFloating()) {
      return ofFloating(target, asDouble());
    } else if (target == ScalarType.UNSIGNED_LONG
        && type.isFloating()
        && asDouble() >= TWO_TO_THE_63) {
      return of(target, (long) (asDouble() - TWO_TO_THE_63) | Long.MIN_VALUE);
    }
    return of(target, asLong());
  }
}
