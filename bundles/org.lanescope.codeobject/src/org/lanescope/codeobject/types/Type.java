package org.lanescope.codeobject.types;

import java.util.List;
import org.lanescope.core.AddressSpace;

/** A C or C++ type. Only the members of a {@link Struct} can lead back to a type. */
public sealed interface Type
    permits Type.Base,
        Type.Pointer,
        Type.Array,
        Type.Enumeration,
        Type.Typedef,
        Type.Qualified,
        Type.Opaque,
        Struct {
  Type VOID = new Opaque("void", 0);

  /** As source spells it, with namespaces and template arguments: {@code const ns::Tile<4> *}. */
  default String name() {
    return TypeNames.of(this);
  }

  /** In bytes; 0 for a type that is incomplete. */
  long size();

  /** This type without the typedefs and qualifiers around it. */
  default Type underlying() {
    return switch (this) {
      case Typedef typedef -> typedef.target().underlying();
      case Qualified qualified -> qualified.target().underlying();
      default -> this;
    };
  }

  /** How the bits of a {@link Base} are read. */
  enum Encoding {
    BOOLEAN,
    SIGNED,
    UNSIGNED,
    SIGNED_CHAR,
    UNSIGNED_CHAR,
    /** IEEE 754, of 2, 4 or 8 bytes. */
    FLOAT,
    /** The upper half of a {@code float}. */
    BRAIN_FLOAT
  }

  /** An arithmetic type. */
  record Base(String name, Encoding encoding, long size) implements Type {}

  /**
   * A pointer or a reference.
   *
   * @param space what its value is an address in: generic in HIP, unless the type says otherwise
   * @param size 4 for LDS and private memory, otherwise 8
   */
  record Pointer(Type target, Kind kind, AddressSpace space, long size) implements Type {
    /** What the declarator is. */
    public enum Kind {
      POINTER,
      REFERENCE,
      RVALUE_REFERENCE
    }

    /** An ordinary pointer into a space. */
    public static Pointer to(Type target, AddressSpace space) {
      boolean narrow = space == AddressSpace.LOCAL || space == AddressSpace.PRIVATE_LANE;
      return new Pointer(target, Kind.POINTER, space, narrow ? Integer.BYTES : Long.BYTES);
    }

    public boolean isReference() {
      return kind != Kind.POINTER;
    }
  }

  /**
   * An array of one dimension, whose elements may be arrays, or a vector of the compiler's.
   *
   * @param count of the elements, or {@link #UNBOUNDED}
   * @param size more than that of the elements in a vector of three
   */
  record Array(Type element, long count, boolean isVector, long size) implements Type {
    public static final long UNBOUNDED = -1;

    public static Array of(Type element, long count) {
      return new Array(element, count, false, Math.max(count, 0) * element.size());
    }
  }

  /** An enumeration, with the integer type that stores it. */
  record Enumeration(String name, Base base, List<Enumerator> enumerators, boolean isScoped)
      implements Type {
    @Override
    public long size() {
      return base.size();
    }
  }

  /** A name for a value of an {@link Enumeration}, extended to 64 bits as its base is. */
  record Enumerator(String name, long value) {}

  /** Another name for a type. */
  record Typedef(String name, Type target) implements Type {
    @Override
    public long size() {
      return target.size();
    }
  }

  /** A type with {@code const}, {@code volatile}, {@code __restrict} or {@code _Atomic}. */
  record Qualified(String qualifier, Type target) implements Type {
    @Override
    public long size() {
      return target.size();
    }
  }

  /** What has no value to show but its bytes: void, a function, a pointer to a member. */
  record Opaque(String name, long size) implements Type {}
}
