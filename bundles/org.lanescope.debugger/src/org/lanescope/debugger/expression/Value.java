package org.lanescope.debugger.expression;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Register;

/**
 * The result of an expression.
 *
 * @param bits zero-extended from the size of the type
 * @param space set if the value is an address in a named space
 * @param pointee set if the value is a pointer that can be followed
 * @param hex whether it reads best in hexadecimal, as masks and addresses do
 */
public record Value(
    ScalarType type,
    long bits,
    @Nullable AddressSpace space,
    @Nullable ScalarType pointee,
    boolean hex) {
  public Value {
    bits &= -1L >>> (Long.SIZE - Byte.SIZE * type.bytes());
  }

  public static Value of(ScalarType type, long bits) {
    return new Value(type, bits, null, null, false);
  }

  static Value ofFloating(ScalarType type, double number) {
    return of(
        type,
        switch (type) {
          case HALF -> Float.floatToFloat16((float) number);
          case FLOAT -> Float.floatToRawIntBits((float) number);
          default -> Double.doubleToRawLongBits(number);
        });
  }

  /**
   * A register's value: masks, flags and addresses are unsigned and shown in hexadecimal, the rest
   * are ints.
   */
  public static Value ofRegister(Register register, int waveSize, long bits) {
    return switch (register.kind()) {
      case SCC, M0, SGPR, TTMP, VGPR, AGPR -> of(ScalarType.INT, bits);
      default ->
          new Value(
              register.bits(waveSize) == Long.SIZE
                  ? ScalarType.UNSIGNED_LONG
                  : ScalarType.UNSIGNED_INT,
              bits,
              null,
              null,
              true);
    };
  }

  /** The value whose little-endian bytes start at {@code offset}. */
  public static Value ofBytes(ScalarType type, byte[] bytes, int offset) {
    byte[] padded =
        Arrays.copyOf(Arrays.copyOfRange(bytes, offset, offset + type.bytes()), Long.BYTES);
    return of(type, ByteBuffer.wrap(padded).order(ByteOrder.LITTLE_ENDIAN).getLong());
  }

  byte[] toBytes() {
    return Arrays.copyOf(
        ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN).putLong(bits).array(),
        type.bytes());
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
      case FLOAT -> Float.intBitsToFloat((int) bits);
      case DOUBLE -> Double.longBitsToDouble(bits);
      case UNSIGNED_LONG -> new BigInteger(Long.toUnsignedString(bits)).doubleValue();
      default -> asLong();
    };
  }

  public boolean isTrue() {
    return type.isFloating() ? asDouble() != 0 : bits != 0;
  }

  /** Converts as a C cast does. */
  Value to(ScalarType target) {
    return target.isFloating() ? ofFloating(target, asDouble()) : of(target, asLong());
  }

  /** A number with no space is a generic address, as a pointer in HIP is. */
  public Address asAddress() {
    if (type.isFloating()) {
      throw new LanescopeException("A floating-point number is not an address.");
    }
    return new Address(space == null ? AddressSpace.GENERIC : space, bits);
  }
}
