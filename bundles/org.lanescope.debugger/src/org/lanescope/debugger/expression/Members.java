package org.lanescope.debugger.expression;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.lanescope.codeobject.types.Struct;
import org.lanescope.codeobject.types.Type;

/** The members of classes as the source names them, with HIP's vectors as plain x, y, z and w. */
final class Members {
  static final List<String> AXES = List.of("x", "y", "z", "w");

  /** How many bases and anonymous members are searched. Damaged types can contain themselves. */
  private static final int MAX_PARTS = 1000;

  private Members() {}

  /** The direct base classes, but for those that hold nothing. */
  static List<Struct.Member> bases(Struct struct) {
    if (isVector(struct)) {
      return List.of();
    }
    return struct.layout().bases().stream()
        .filter(base -> !(base.type().underlying() instanceof Struct inner && isEmpty(inner)))
        .toList();
  }

  private static boolean isEmpty(Struct struct) {
    return hierarchy(struct).stream()
        .allMatch(part -> layoutOf(part).members().isEmpty() && layoutOf(part).shortfall() == null);
  }

  /** The class's own members, with those of its anonymous unions and structs in their place. */
  static List<Struct.Member> own(Struct struct) {
    if (struct.name().equals("__half2")) {
      Type half = Types.of(ScalarType.HALF);
      return List.of(plain("x", half, 0), plain("y", half, half.size()));
    }
    if (isVector(struct)) {
      return AXES.stream().flatMap(axis -> declared(struct, axis).stream()).toList();
    }
    return flattened(struct);
  }

  static Struct.Member plain(String name, Type type, long offset) {
    return new Struct.Member(name, type, offset, 0, 0);
  }

  static boolean isVector(Struct struct) {
    return struct.name().startsWith("HIP_vector_type<") && struct.name().endsWith(">");
  }

  private static List<Struct.Member> flattened(Struct struct) {
    List<Struct.Member> named = new ArrayList<>();
    Deque<Struct.Member> pending = new ArrayDeque<>(struct.layout().members());
    int opened = 0;
    while (!pending.isEmpty()) {
      Struct.Member member = pending.pop();
      if (!member.name().isEmpty()) {
        named.add(member);
      } else if (member.type().underlying() instanceof Struct inner && ++opened <= MAX_PARTS) {
        inner.layout().members().reversed().forEach(each -> pending.push(within(member, each)));
      }
    }
    return named;
  }

  /** The class itself and then its bases, nearest first, with their offsets in it. */
  private static List<Struct.Member> hierarchy(Struct struct) {
    List<Struct.Member> parts = new ArrayList<>(List.of(plain(struct.name(), struct, 0)));
    for (int index = 0; index < parts.size() && parts.size() < MAX_PARTS; index++) {
      Struct.Member part = parts.get(index);
      layoutOf(part).bases().stream()
          .filter(base -> base.type().underlying() instanceof Struct)
          .forEach(base -> parts.add(within(part, base)));
    }
    return parts;
  }

  private static Struct structOf(Struct.Member part) {
    return (Struct) part.type().underlying();
  }

  private static Struct.Layout layoutOf(Struct.Member part) {
    return structOf(part).layout();
  }

  private static Struct.Member within(Struct.Member outer, Struct.Member inner) {
    return new Struct.Member(
        inner.name(),
        inner.type(),
        outer.offset() + inner.offset(),
        inner.bitOffset(),
        inner.bitSize());
  }

  /**
   * What {@code object.name} could mean: a member, {@code Base::member}, or a base class by its
   * name. There are several if C++ would call the name ambiguous.
   */
  static List<Struct.Member> find(Struct struct, String name) {
    List<Struct.Member> found = named(own(struct), name);
    if (found.isEmpty()) {
      found = declared(struct, name);
    }
    if (found.isEmpty()) {
      found = basesNamed(struct, name);
    }
    int separator = name.lastIndexOf("::");
    if (!found.isEmpty() || separator <= 0) {
      return found;
    }
    String inner = name.substring(separator + 2);
    return hierarchy(struct).stream()
        .filter(part -> isNamed(part, name.substring(0, separator)))
        .flatMap(part -> declared(structOf(part), inner).stream().map(each -> within(part, each)))
        .toList();
  }

  /** A member hides those of the same name in the bases of its class. */
  private static List<Struct.Member> declared(Struct struct, String name) {
    List<Struct.Member> found = new ArrayList<>();
    Deque<Struct.Member> pending = new ArrayDeque<>(List.of(plain("", struct, 0)));
    for (int searched = 0; !pending.isEmpty() && searched < MAX_PARTS; searched++) {
      Struct.Member part = pending.pop();
      if (part.type().underlying() instanceof Struct owner) {
        List<Struct.Member> here = named(flattened(owner), name);
        here.forEach(member -> found.add(within(part, member)));
        if (here.isEmpty()) {
          owner.layout().bases().forEach(base -> pending.add(within(part, base)));
        }
      }
    }
    return found;
  }

  private static List<Struct.Member> basesNamed(Struct struct, String name) {
    List<Struct.Member> direct =
        struct.layout().bases().stream().filter(base -> isNamed(base, name)).toList();
    return direct.isEmpty()
        ? hierarchy(struct).stream().skip(1).filter(base -> isNamed(base, name)).toList()
        : direct;
  }

  private static List<Struct.Member> named(List<Struct.Member> members, String name) {
    return members.stream().filter(member -> member.name().equals(name)).toList();
  }

  private static boolean isNamed(Struct.Member base, String name) {
    String whole = "::" + base.name().replace(" ", "");
    return simpleName(base.name()).equals(name) || whole.endsWith("::" + name.replace(" ", ""));
  }

  /** {@code Tile} for {@code ns::Tile<float, 4>}. */
  static String simpleName(String name) {
    StringBuilder outside = new StringBuilder();
    int depth = 0;
    for (char letter : name.toCharArray()) {
      depth += letter == '<' ? 1 : 0;
      if (depth == 0) {
        outside.append(letter);
      }
      depth -= letter == '>' ? 1 : 0;
    }
    return outside.substring(outside.lastIndexOf(":") + 1);
  }

  /** Where a base class lies in a class that derives from it. */
  static OptionalLong offsetOfBase(Type derived, Type base) {
    return derived.underlying() instanceof Struct struct
        ? hierarchy(struct).stream()
            .filter(part -> Types.same(part.type(), base))
            .mapToLong(Struct.Member::offset)
            .findFirst()
        : OptionalLong.empty();
  }

  /** The names of all members, inherited ones too. */
  static List<String> names(Struct struct) {
    Stream<Struct> owners =
        isVector(struct) ? Stream.of(struct) : hierarchy(struct).stream().map(Members::structOf);
    return owners
        .flatMap(owner -> own(owner).stream())
        .map(Struct.Member::name)
        .distinct()
        .toList();
  }

  /** The array that a subscript of a {@code std::array} or of a HIP vector selects from. */
  static Optional<Struct.Member> elements(Struct struct) {
    List<Struct.Member> members = own(struct);
    if (isVector(struct) && !members.isEmpty()) {
      return Optional.of(plain("", Type.Array.of(members.getFirst().type(), members.size()), 0));
    }
    boolean standard =
        struct.name().startsWith("std::") && simpleName(struct.name()).equals("array");
    return standard && members.size() == 1 ? Optional.of(members.getFirst()) : Optional.empty();
  }
}
