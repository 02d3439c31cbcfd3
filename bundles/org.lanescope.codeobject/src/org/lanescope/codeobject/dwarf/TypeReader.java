package org.lanescope.codeobject.dwarf;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.location.Space;
import org.lanescope.codeobject.types.Struct;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.AddressSpace;

/** Builds the type of each entry once. A damaged type is opaque, and its name says so. */
final class TypeReader {
  private static final int MAX_NESTING = 64;
  private static final int MAX_NAME_LENGTH = 4096;
  private static final long MAX_BYTES = 1L << 40;
  private static final int FIRST_CLANG_WITH_DWARF_SPACES = 22;
  private static final Type DAMAGED = new Type.Opaque("(damaged type)", 0);

  private final NameReader names;
  private final UnaryOperator<Die> definitions;
  private final Map<Die, Known> known = new HashMap<>();

  /** A type, and how many others it is derived from, one after another. */
  private record Known(Type type, int nesting) {}

  private int depth;
  private int deepestPart;

  /** The definitions give the full entry for a struct that is only declared, if there is one. */
  TypeReader(NameReader names, UnaryOperator<Die> definitions) {
    this.names = names;
    this.definitions = definitions;
  }

  /** The type that an entry or its origin refers to; void if neither does. */
  synchronized Type typeOf(Die entry) {
    return Lazy.orElse(
        () ->
            entry.holderOf(Attribute.TYPE).follow(Attribute.TYPE).map(this::type).orElse(Type.VOID),
        DAMAGED);
  }

  /** The type that an entry describes. */
  synchronized Type type(Die entry) {
    Known result = known.get(entry);
    int deepestSibling = deepestPart;
    if (result == null) {
      // It stands for itself while it is read, which ends a cycle.
      known.put(entry, new Known(DAMAGED, 0));
      deepestPart = 0;
      Type type = ++depth > MAX_NESTING ? DAMAGED : Lazy.orElse(() -> read(entry), DAMAGED);
      depth--;
      result = deepestPart < MAX_NESTING ? new Known(type, deepestPart + 1) : new Known(DAMAGED, 0);
      known.put(entry, result);
    }
    deepestPart = Math.max(deepestSibling, result.nesting());
    return result.type();
  }

  private Type read(Die entry) {
    return switch (entry.tag()) {
      case BASE_TYPE -> BaseTypes.type(entry);
      case POINTER -> pointer(entry, Type.Pointer.Kind.POINTER);
      case REFERENCE -> pointer(entry, Type.Pointer.Kind.REFERENCE);
      case RVALUE_REFERENCE -> pointer(entry, Type.Pointer.Kind.RVALUE_REFERENCE);
      case CONST -> new Type.Qualified("const", typeOf(entry));
      case VOLATILE -> new Type.Qualified("volatile", typeOf(entry));
      case RESTRICT -> new Type.Qualified("__restrict", typeOf(entry));
      case ATOMIC -> new Type.Qualified("_Atomic", typeOf(entry));
      case TYPEDEF, TEMPLATE_ALIAS -> new Type.Typedef(name(entry), typeOf(entry));
      case ARRAY -> array(entry);
      case ENUMERATION -> enumeration(entry);
      case CLASS, STRUCTURE, UNION -> struct(entry);
      case SUBROUTINE_TYPE -> function(entry);
      case MEMBER_POINTER -> memberPointer(entry);
      default -> new Type.Opaque(entry.name(), entry.name().contains("nullptr") ? Long.BYTES : 0);
    };
  }

  private Type pointer(Die entry, Type.Pointer.Kind kind) {
    Type.Pointer plain = Type.Pointer.to(typeOf(entry), spaceOf(entry));
    return new Type.Pointer(plain.target(), kind, plain.space(), plain.size());
  }

  private static AddressSpace spaceOf(Die pointer) {
    return pointer
        .number(Attribute.LLVM_ADDRESS_SPACE)
        .or(() -> pointer.number(Attribute.ADDRESS_CLASS).map(code -> spaceNumber(pointer, code)))
        .flatMap(Space::numbered)
        .map(Space::addressSpace)
        .orElse(AddressSpace.GENERIC);
  }

  /** Older releases number private memory 1 and LDS 2. */
  private static long spaceNumber(Die pointer, long addressClass) {
    if (addressClass == 1 && pointer.unit().clangVersion() < FIRST_CLANG_WITH_DWARF_SPACES) {
      return 5;
    }
    return addressClass == 2 ? 3 : addressClass;
  }

  private Type array(Die entry) {
    Type type = typeOf(entry);
    List<Die> dimensions = entry.children(DieTag.SUBRANGE);
    deepestPart += dimensions.size();
    for (Die dimension : dimensions.reversed()) {
      long count = count(dimension);
      if (count > MAX_BYTES / Math.max(1, type.size())) {
        throw new FormatException("an array has an impossible size");
      }
      type = Type.Array.of(type, count);
    }
    return entry.flag(Attribute.GNU_VECTOR) && type instanceof Type.Array array
        ? new Type.Array(array.element(), array.count(), true, size(entry).orElse(array.size()))
        : type;
  }

  /** A bound that is computed at run time counts as none. */
  private static long count(Die dimension) {
    if (dimension.value(Attribute.COUNT).orElse(null) instanceof FormValue.Constant(long count)) {
      return Math.max(count, Type.Array.UNBOUNDED);
    }
    return dimension.value(Attribute.UPPER_BOUND).orElse(null) instanceof FormValue.Constant(long n)
        ? Math.max(n + 1, Type.Array.UNBOUNDED)
        : Type.Array.UNBOUNDED;
  }

  private Type enumeration(Die entry) {
    Type.Base base =
        typeOf(entry).underlying() instanceof Type.Base given
            ? given
            : new Type.Base(
                "int", Type.Encoding.SIGNED, Math.clamp(size(entry).orElse(4L), 1, Long.BYTES));
    List<Type.Enumerator> enumerators =
        entry.children(DieTag.ENUMERATOR).stream()
            .map(each -> new Type.Enumerator(each.name(), Constants.number(each).orElse(0)))
            .toList();
    return new Type.Enumeration(name(entry), base, enumerators, entry.flag(Attribute.ENUM_CLASS));
  }

  private Type struct(Die entry) {
    Die definition = entry.flag(Attribute.DECLARATION) ? definitions.apply(entry) : entry;
    if (!definition.equals(entry)) {
      return type(definition);
    }
    return new Struct(
        NameReader.isClosure(entry) ? NameReader.ownName(entry) : name(entry),
        entry.tag() == DieTag.UNION,
        size(entry).orElse(0L),
        () -> LayoutReader.read(entry, this));
  }

  private Type function(Die entry) {
    String parameters =
        entry.children(DieTag.PARAMETER).stream()
            .map(parameter -> shortened(typeOf(parameter).name()))
            .collect(Collectors.joining(", ", " (", ")"));
    return new Type.Opaque(shortened(typeOf(entry).name() + parameters), 0);
  }

  private Type memberPointer(Die entry) {
    boolean toMethod =
        entry.follow(Attribute.TYPE).filter(to -> to.tag() == DieTag.SUBROUTINE_TYPE).isPresent();
    return new Type.Opaque("(pointer to member)", toMethod ? 2 * Long.BYTES : Long.BYTES);
  }

  /** Function types repeat the names of their parameters, which could double at each level. */
  private static String shortened(String name) {
    return name.length() <= MAX_NAME_LENGTH ? name : name.substring(0, MAX_NAME_LENGTH) + "…";
  }

  private String name(Die entry) {
    return names.name(entry).toString();
  }

  private static Optional<Long> size(Die entry) {
    Optional<Long> size = entry.number(Attribute.BYTE_SIZE);
    if (size.filter(bytes -> bytes < 0 || bytes > MAX_BYTES).isPresent()) {
      throw new FormatException("a type has an impossible size");
    }
    return size;
  }
}
