package org.lanescope.debugger.expression;

import java.util.Map;
import java.util.Optional;
import org.lanescope.codeobject.types.Struct;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.AddressSpace;

/** The types that need no program, and what arithmetic makes of the program's. */
final class Types {
  static final Type INT = of(ScalarType.INT);
  static final Type SIZE = of(ScalarType.UNSIGNED_LONG);
  static final Type CHARACTER = new Type.Base("char", Type.Encoding.SIGNED_CHAR, 1);

  /**
   * What {@code local#8} points to. Such an address is shown with its space, even a generic one.
   */
  static final Type UNTYPED = new Type.Opaque("void", 1);

  private static final Type BITS_32 = new Type.Typedef("bits32", of(ScalarType.UNSIGNED_INT));
  private static final Type BITS_64 = new Type.Typedef("bits64", SIZE);

  /** HIP wraps these numbers in classes. */
  private static final Map<String, ScalarType> WRAPPED =
      Map.of(
          "__half", ScalarType.HALF,
          "__hip_bfloat16", ScalarType.BFLOAT16,
          "hip_bfloat16", ScalarType.BFLOAT16);

  private Types() {}

  static Type of(ScalarType scalar) {
    Type.Encoding encoding =
        switch (scalar) {
          case BOOL -> Type.Encoding.BOOLEAN;
          case BFLOAT16 -> Type.Encoding.BRAIN_FLOAT;
          case HALF, FLOAT, DOUBLE -> Type.Encoding.FLOAT;
          default -> scalar.isSigned() ? Type.Encoding.SIGNED : Type.Encoding.UNSIGNED;
        };
    return new Type.Base(scalar.spelling(), encoding, scalar.bytes());
  }

  static Type of(Value value) {
    if (!value.hex()) {
      return of(value.type());
    }
    return value.type().bytes() == Long.BYTES ? BITS_64 : BITS_32;
  }

  static boolean readsBestInHex(Type type) {
    return type == BITS_32 || type == BITS_64 || type.underlying() instanceof Type.Pointer;
  }

  static Optional<Type> builtIn(String name) {
    return name.equals("void") ? Optional.of(Type.VOID) : ScalarType.spelled(name).map(Types::of);
  }

  /** Always of 64 bits, so that an offset that was typed is never cut short unseen. */
  static Type.Pointer pointer(Type target, AddressSpace space) {
    return new Type.Pointer(target, Type.Pointer.Kind.POINTER, space, Long.BYTES);
  }

  /** How a value of the type is computed with; empty for a structure or an array. */
  static Optional<ScalarType> scalar(Type type) {
    long size = type.size();
    if (size != 1 && size != Short.BYTES && size != Integer.BYTES && size != Long.BYTES) {
      return Optional.empty();
    }
    return switch (type.underlying()) {
      case Type.Base base -> scalar(base.encoding(), (int) size);
      case Type.Enumeration enumeration -> scalar(enumeration.base());
      case Type.Pointer _ -> Optional.of(ScalarType.unsigned((int) size));
      case Struct struct when size == Short.BYTES ->
          Optional.ofNullable(WRAPPED.get(struct.name()));
      default -> Optional.empty();
    };
  }

  private static Optional<ScalarType> scalar(Type.Encoding encoding, int size) {
    return switch (encoding) {
      case SIGNED, SIGNED_CHAR -> Optional.of(ScalarType.signed(size));
      case UNSIGNED, UNSIGNED_CHAR -> Optional.of(ScalarType.unsigned(size));
      case BOOLEAN -> Optional.of(size == 1 ? ScalarType.BOOL : ScalarType.unsigned(size));
      case BRAIN_FLOAT -> Optional.of(ScalarType.BFLOAT16).filter(type -> type.bytes() == size);
      case FLOAT -> ScalarType.floating(size);
    };
  }

  /** Whether it is the program's plain {@code char}, of which strings are made. */
  static boolean isCharacter(Type type) {
    return type.underlying() instanceof Type.Base base
        && base.encoding() == Type.Encoding.SIGNED_CHAR
        && base.name().equals("char");
  }

  static boolean isReference(Type type) {
    return type.underlying() instanceof Type.Pointer pointer && pointer.isReference();
  }

  /** Whether both name one type. Each compilation unit has a copy of a class. */
  static boolean same(Type one, Type other) {
    return one.size() == other.size() && one.underlying().name().equals(other.underlying().name());
  }
}
