package org.lanescope.codeobject.location;

import java.util.ArrayList;
import java.util.List;
import org.lanescope.core.Bytes;
import org.lanescope.core.Register;

/** Where data begins. It has no size of its own: a type gives that. */
public sealed interface Location {
  Location OPTIMISED_OUT = new Undefined("optimised out");

  /** In memory, at a bit (0 to 7) of a byte. */
  record Memory(Space space, long address, int bit) implements Location {
    public Memory(Space space, long address) {
      this(space, address, 0);
    }
  }

  /** In a register. A vector register is the elements of all lanes, one after another. */
  record InRegister(Register register, long bit) implements Location {}

  /** Nowhere in the machine, though its value is known. */
  record Implicit(Bytes value, long bit) implements Location {}

  /** Nowhere that is known. */
  record Undefined(String reason) implements Location {}

  /** In several places, one after another; what lies beyond them is optimised out. */
  record Composite(List<Part> parts, long bit) implements Location {}

  /** Some bits at a location. */
  record Part(Location location, long bits) {}

  static Location of(long value, int bytes) {
    return new Implicit(Bytes.of(value, bytes), 0);
  }

  /** A scalar register, or one lane's element of a vector register and nothing beyond it. */
  static Location element(Register register, int lane) {
    return register.isVector()
        ? new Composite(
            List.of(new Part(new InRegister(register, (long) lane * Integer.SIZE), Integer.SIZE)),
            0)
        : new InRegister(register, 0);
  }

  default Location plus(long bytes) {
    return this instanceof Memory(Space space, long address, int bit)
        ? new Memory(space, address + bytes, bit)
        : plusBits(bytes * Byte.SIZE);
  }

  default Location plusBits(long bits) {
    return switch (this) {
      case Memory(Space space, long address, int bit) ->
          new Memory(space, address + ((bit + bits) >> 3), (int) ((bit + bits) & 7));
      case InRegister(Register register, long bit) -> new InRegister(register, bit + bits);
      case Implicit(Bytes value, long bit) -> new Implicit(value, bit + bits);
      case Composite(List<Part> parts, long bit) -> new Composite(parts, bit + bits);
      case Undefined _ -> this;
    };
  }

  /** So many bits from here on, as parts of which none is composite. */
  default List<Part> leaves(long bits) {
    if (!(this instanceof Composite(List<Part> parts, long first))) {
      return List.of(new Part(this, bits));
    }
    List<Part> leaves = new ArrayList<>();
    long skip = first;
    long left = bits;
    for (int i = 0; i < parts.size() && left > 0 && skip >= 0; i++) {
      Part part = parts.get(i);
      if (skip < part.bits()) {
        long taken = Math.min(part.bits() - skip, left);
        leaves.addAll(part.location().plusBits(skip).leaves(taken));
        left -= taken;
      }
      skip = Math.max(0, skip - part.bits());
    }
    if (left > 0) {
      leaves.add(new Part(OPTIMISED_OUT, left));
    }
    return leaves;
  }
}
