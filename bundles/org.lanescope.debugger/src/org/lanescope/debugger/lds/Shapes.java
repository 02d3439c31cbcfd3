package org.lanescope.debugger.lds;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lanescope.codeobject.types.Struct;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.Reading;
import org.lanescope.core.SharedVariable;

/** What the layout and the LDS view need to know of a variable's type. */
final class Shapes {
  /** LLVM splits a variable into no more pieces. */
  private static final int MAX_PIECES = 16;

  private static final int MAX_PARTS = 1024;

  private Shapes() {}

  /** That of the widest scalar or vector in it. */
  static long alignment(Type type) {
    return parts(type).stream()
        .filter(part -> !(part instanceof Struct))
        .filter(part -> !(part instanceof Type.Array array) || array.isVector())
        .mapToLong(part -> Long.highestOneBit(part.size()))
        .reduce(1, Math::max);
  }

  /** The sizes of the scalars in an aggregate that is small enough to be split; else none. */
  static List<Long> pieces(Type type) {
    List<Type> pending = new ArrayList<>(List.of(type));
    List<Long> sizes = new ArrayList<>();
    for (int steps = 0; !pending.isEmpty(); steps++) {
      Type next = pending.removeFirst().underlying();
      if (next instanceof Type.Array array) {
        long count = Math.clamp(array.count(), 0, MAX_PIECES + 1);
        Stream.generate(array::element).limit(count).forEach(pending::add);
      } else if (next instanceof Struct) {
        pending.addAll(inside(next));
      } else {
        sizes.add(next.size());
      }
      if (sizes.size() > MAX_PIECES || steps > MAX_PARTS) {
        return List.of();
      }
    }
    return sizes.size() > 1 ? sizes : List.of();
  }

  static SharedVariable describe(String name, Type type, Reading<Integer> offset) {
    List<Integer> dimensions = new ArrayList<>();
    Type element = type.underlying();
    while (element instanceof Type.Array array && !array.isVector()) {
      dimensions.add(Math.clamp(array.count(), 0, Integer.MAX_VALUE));
      element = array.element().underlying();
    }
    int size = Math.clamp(type.size(), 0, Integer.MAX_VALUE);
    return new SharedVariable(
        name, type.name(), offset, size, List.copyOf(dimensions), scalar(element).orElse(null));
  }

  /** The one kind of number that a type consists of, if there is just one. */
  private static Optional<String> scalar(Type type) {
    if (type.name().matches("__half2?(_raw)?")) {
      return Optional.of("f16");
    }
    if (type.name().matches("_*hip_bfloat162?")) {
      return Optional.of("bf16");
    }
    List<String> kinds =
        parts(type).stream()
            .filter(part -> !(part instanceof Struct || part instanceof Type.Array))
            .map(Shapes::kind)
            .distinct()
            .toList();
    return kinds.size() == 1
        ? Optional.of(kinds.getFirst()).filter(kind -> !kind.isEmpty())
        : Optional.empty();
  }

  private static String kind(Type scalar) {
    Type stored = scalar instanceof Type.Enumeration enumeration ? enumeration.base() : scalar;
    if (!(stored instanceof Type.Base base) || base.size() > Long.BYTES) {
      return "";
    }
    String letter =
        switch (base.encoding()) {
          case SIGNED, SIGNED_CHAR -> "i";
          case BOOLEAN, UNSIGNED, UNSIGNED_CHAR -> "u";
          case FLOAT -> "f";
          case BRAIN_FLOAT -> "bf";
        };
    return letter + base.size() * Byte.SIZE;
  }

  /** The type and every type that it holds by value, without typedefs. */
  private static List<Type> parts(Type type) {
    List<Type> parts = new ArrayList<>(List.of(type.underlying()));
    for (int i = 0; i < parts.size() && parts.size() < MAX_PARTS; i++) {
      inside(parts.get(i)).stream().map(Type::underlying).distinct().forEach(parts::add);
    }
    return parts;
  }

  private static List<Type> inside(Type type) {
    return switch (type) {
      case Type.Array array -> List.of(array.element());
      case Struct struct ->
          Stream.concat(struct.layout().bases().stream(), struct.layout().members().stream())
              .map(Struct.Member::type)
              .toList();
      default -> List.of();
    };
  }
}
