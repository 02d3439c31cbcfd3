package org.lanescope.codeobject.location;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.lanescope.core.Bytes;
import org.lanescope.core.Register;

/** The state of one lane in one frame, as an expression sees it. Reads do not throw. */
public interface Machine {
  int waveSize();

  int lane();

  /** Some bytes of a register of the frame. */
  Bytes register(Register register, long offset, int length);

  Bytes memory(Space space, long address, int length);

  /** What is added to an address of the ELF file to give a global address. */
  long loadBias();

  /** Whether the stack and frame pointers count the bytes of the whole wave, not of one lane. */
  boolean stackCountsWave();

  /** The canonical frame address: where the stack pointer pointed when the function was entered. */
  Location frameAddress();

  /** Where the value is that a register had when the function was entered. */
  Location entryRegister(Register register);

  /** Reads whole bytes from any location. */
  default Bytes read(Location location, int length) {
    return switch (location) {
      case Location.Undefined(String reason) -> Bytes.unknown(length, reason);
      case Location.Memory(Space space, long address, int bit) when bit == 0 ->
          memory(space, address, length);
      case Location.InRegister(Register register, long bit) when bit % Byte.SIZE == 0 ->
          register(register, bit / Byte.SIZE, length);
      case Location.Implicit(Bytes value, long bit) when bit % Byte.SIZE == 0 ->
          value.slice(bit / Byte.SIZE, length);
      case Location.Composite(List<Location.Part> parts, long bit)
          when bit == 0
              && !parts.isEmpty()
              && (long) length * Byte.SIZE <= parts.getFirst().bits() ->
          read(parts.getFirst().location(), length);
      default -> readParts(location.leaves((long) length * Byte.SIZE), length);
    };
  }

  private Bytes readParts(List<Location.Part> leaves, int length) {
    List<Bytes> parts = new ArrayList<>();
    for (Location.Part leaf : leaves) {
      if (leaf.bits() % Byte.SIZE != 0 || bitInByte(leaf.location()) != 0) {
        return readBits(leaves, length);
      }
      parts.add(read(leaf.location(), (int) (leaf.bits() / Byte.SIZE)));
    }
    return Bytes.join(parts);
  }

  /** A byte is unknown if any of its bits is. */
  private Bytes readBits(List<Location.Part> leaves, int length) {
    BitSet bits = new BitSet();
    List<Bytes> result = new ArrayList<>();
    String reason = null;
    int filled = 0;
    for (Location.Part leaf : leaves) {
      int first = bitInByte(leaf.location());
      int count = (int) Math.ceilDiv(first + leaf.bits(), Byte.SIZE);
      Bytes source = read(leaf.location().plusBits(-first), count);
      for (long bit = first; bit < first + leaf.bits(); bit++) {
        Bytes holder = source.slice(bit / Byte.SIZE, 1);
        reason = holder.reason().orElse(reason);
        bits.set(filled++, (holder.unsigned().known().orElse(0L) >> (bit % Byte.SIZE) & 1) != 0);
        if (filled == Byte.SIZE) {
          long value = bits.isEmpty() ? 0 : bits.toLongArray()[0];
          result.add(reason == null ? Bytes.of(value, 1) : Bytes.unknown(1, reason));
          filled = 0;
          reason = null;
        }
      }
    }
    return Bytes.join(result).slice(0, length);
  }

  /** At which bit of a byte a location that is not composite begins. */
  static int bitInByte(Location leaf) {
    return switch (leaf) {
      case Location.Memory memory -> memory.bit();
      case Location.InRegister register -> (int) (register.bit() & 7);
      case Location.Implicit implicit -> (int) (implicit.bit() & 7);
      case Location.Undefined _, Location.Composite _ -> 0;
    };
  }
}
