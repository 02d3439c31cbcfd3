package org.lanescope.debugger.expression;

import java.math.BigInteger;
import org.lanescope.codeobject.types.Struct;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.Address;
import org.lanescope.debugger.Execution;

/**
 * A value of a type at a place, of which nothing has been read yet.
 *
 * @param bitSize 0 unless it is a bit field, which starts {@code bitOffset} bits into the place
 */
record Datum(Lane lane, Type type, Place place, int bitOffset, int bitSize) {
  Datum(Lane lane, Type type, Place place) {
    this(lane, type, place, 0, 0);
  }

  Datum member(Struct.Member member) {
    return new Datum(
        lane, member.type(), place.plus(member.offset()), member.bitOffset(), member.bitSize());
  }

  Datum element(Type.Array array, long index) {
    return new Datum(lane, array.element(), place.plus(index * array.element().size()));
  }

  /** What this pointer or reference leads to. */
  Datum target(Type.Pointer pointer) {
    try {
      return new Datum(lane, pointer.target(), new Place.Memory(lane, pointsTo(pointer)));
    } catch (Unavailable e) {
      return new Datum(lane, pointer.target(), new Place.Missing(e));
    }
  }

  Address pointsTo(Type.Pointer pointer) {
    return new Address(pointer.space(), number().bits());
  }

  /** Itself, unless it is a reference. */
  Datum referent() {
    return type.underlying() instanceof Type.Pointer pointer && pointer.isReference()
        ? target(pointer)
        : this;
  }

  Value number() {
    ScalarType scalar =
        Types.scalar(type)
            .orElseThrow(() -> new Unavailable("The value", "a " + type.name() + " is no number"));
    return new Value(scalar, bits(scalar), Types.readsBestInHex(type));
  }

  long bits(ScalarType scalar) {
    if (bitSize == 0) {
      return place.bits(scalar.bytes());
    }
    int spare = Long.SIZE - Math.min(bitSize, Long.SIZE);
    long top = fieldBytes().shiftRight(bitOffset).longValue() << spare;
    return Value.of(scalar, scalar.isSigned() ? top >> spare : top >>> spare).bits();
  }

  void store(long bits, Execution execution) {
    if (bitSize == 0) {
      place.write(Value.littleEndian(bits, length()), execution);
      return;
    }
    BigInteger merged = fieldBytes();
    for (int bit = 0; bit < Math.min(bitSize, Long.SIZE); bit++) {
      merged =
          (bits >>> bit & 1) == 0
              ? merged.clearBit(bitOffset + bit)
              : merged.setBit(bitOffset + bit);
    }
    byte[] bytes = new byte[length()];
    for (int index = 0; index < bytes.length; index++) {
      bytes[index] = merged.shiftRight(index * Byte.SIZE).byteValue();
    }
    place.write(bytes, execution);
  }

  /** How many bytes it touches, which are nine at most for a bit field. */
  int length() {
    return bitSize == 0
        ? Math.clamp(type.size(), 0, Integer.MAX_VALUE)
        : Math.ceilDiv(bitOffset + Math.min(bitSize, Long.SIZE), Byte.SIZE);
  }

  private BigInteger fieldBytes() {
    return wide(length(), false);
  }

  /** An integer of any length. */
  BigInteger wide(int length, boolean signed) {
    byte[] bytes = place.read(length);
    byte[] bigEndian = new byte[length];
    for (int index = 0; index < length; index++) {
      bigEndian[length - 1 - index] = bytes[index];
    }
    return signed ? new BigInteger(bigEndian) : new BigInteger(1, bigEndian);
  }
}
