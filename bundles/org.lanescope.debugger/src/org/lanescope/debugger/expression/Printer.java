package org.lanescope.debugger.expression;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.types.Struct;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.Address;
import org.lanescope.core.NameFolding;

/** Shows a value on one line, as GDB does. What is unavailable costs only its own member. */
final class Printer {
  /** How much of a value is shown: of each array or string, in all, and how deep. */
  record Limits(int elements, int values, int depth) {
    static final Limits CONSOLE = new Limits(200, 2000, 20);
    static final Limits VIEW = new Limits(16, 48, 4);
  }

  /** A class's bases and members, with what is written before each. */
  private record Parts(List<Struct.Member> members, List<String> labels) {
    static Parts of(Struct struct) {
      List<Struct.Member> bases = Members.bases(struct);
      List<Struct.Member> own = Members.own(struct);
      return new Parts(
          Stream.concat(bases.stream(), own.stream()).toList(),
          Stream.concat(
                  bases.stream().map(base -> "<" + NameFolding.fold(base.name()) + "> = "),
                  own.stream().map(member -> member.name() + " = "))
              .toList());
    }
  }

  private static final String CUT = "...";
  private static final int MAX_RAW_BYTES = 16;

  private final Format format;
  private final Limits limits;
  private final Map<Struct, Parts> layouts = new HashMap<>();
  private int values;
  private boolean anyKnown;
  private @Nullable Unavailable firstUnknown;

  Printer(Format format, Limits limits) {
    this.format = format;
    this.limits = limits;
  }

  static String show(Datum datum, Format format, Limits limits) {
    return new Printer(format, limits).show(datum);
  }

  /** Throws {@link Unavailable} if no part of the value is known. */
  String show(Datum datum) {
    values = 0;
    anyKnown = false;
    firstUnknown = null;
    String text = text(datum, 0);
    if (!anyKnown && firstUnknown != null) {
      throw firstUnknown;
    }
    return text;
  }

  private String text(Datum declared, int depth) {
    Datum datum = declared.referent();
    values++;
    try {
      Type type = datum.type().underlying();
      if (type instanceof Type.Array array && !isString(array) && array.count() >= 0) {
        return depth < limits.depth() ? elements(datum, array, depth) : "{...}";
      }
      if (type instanceof Struct struct && Types.scalar(struct).isEmpty()) {
        return depth < limits.depth() ? members(datum, struct, depth) : "{...}";
      }
      String leaf = leaf(datum, type);
      anyKnown = true;
      return leaf;
    } catch (Unavailable e) {
      firstUnknown = firstUnknown == null ? e : firstUnknown;
      return "unavailable (" + e.reason() + ")";
    }
  }

  private boolean isString(Type.Array array) {
    return !array.isVector()
        && array.element().size() == 1
        && (format == Format.STRING
            || (format == Format.NATURAL && Types.isCharacter(array.element())));
  }

  private String elements(Datum datum, Type.Array array, int depth) {
    StringJoiner list = new StringJoiner(", ", "{", "}");
    for (long index = 0; index < array.count(); index++) {
      if (index >= limits.elements() || values > limits.values()) {
        return list.add(CUT).toString();
      }
      list.add(text(datum.element(array, index), depth + 1));
    }
    return list.toString();
  }

  private String members(Datum datum, Struct struct, int depth) {
    StringJoiner list = new StringJoiner(", ", "{", "}");
    Parts layout = layouts.computeIfAbsent(struct, Parts::of);
    List<Struct.Member> parts = layout.members();
    String shortfall = struct.layout().shortfall();
    if (parts.isEmpty() && shortfall != null) {
      throw Unavailable.variable(struct.name(), shortfall);
    }
    for (int index = 0; index < parts.size(); index++) {
      if (values > limits.values()) {
        return list.add(CUT).toString();
      }
      list.add(layout.labels().get(index) + text(datum.member(parts.get(index)), depth + 1));
    }
    return (shortfall == null ? list : list.add("more: unavailable (" + shortfall + ")"))
        .toString();
  }

  private String leaf(Datum datum, Type type) {
    if (type instanceof Type.Array array) {
      return array.count() < 0
          ? Unavailable.require(datum.place().address(), "The array") + " (its length is unknown)"
          : Strings.quoted(datum.place(), array.count(), limits.elements());
    }
    if (Types.scalar(type).isEmpty()) {
      return raw(datum, type);
    }
    return type instanceof Type.Pointer pointer && isNatural(format)
        ? pointer(datum, pointer)
        : numbers(type, format).apply(datum.number());
  }

  private static boolean isNatural(Format format) {
    return format == Format.NATURAL || format == Format.STRING;
  }

  /** Shows the values of a type that is no pointer, and so needs nothing more to be read. */
  static Function<Value, String> numbers(Type type, Format format) {
    if (isNatural(format) && type.underlying() instanceof Type.Enumeration enumeration) {
      String prefix = enumeration.isScoped() ? Members.simpleName(enumeration.name()) + "::" : "";
      return value -> enumerator(enumeration, prefix, value);
    }
    if (isNatural(format) && Types.isCharacter(type)) {
      return value -> format.show(value) + " " + Strings.quoted((byte) value.bits());
    }
    return format::show;
  }

  private String pointer(Datum datum, Type.Pointer pointer) {
    Address address = datum.pointsTo(pointer);
    String text =
        (pointer.target().equals(Types.UNTYPED) ? address : address.resolved()).toString();
    boolean isNull = address.resolved().equals(Address.global(0));
    if (isNull || (format != Format.STRING && !Types.isCharacter(pointer.target()))) {
      return text;
    }
    Place start = datum.target(pointer).place();
    return text
        + " "
        + Unavailable.catching(() -> Strings.quoted(start, Long.MAX_VALUE, limits.elements()))
            .describe(string -> string);
  }

  /** The enumerator's name, or the names of flags that make up the value, or the number. */
  private static String enumerator(Type.Enumeration type, String prefix, Value value) {
    StringJoiner flags = new StringJoiner(" | ", "(", ")");
    long rest = value.asLong();
    boolean allAreFlags = true;
    for (Type.Enumerator each : type.enumerators()) {
      if (each.value() == value.asLong()) {
        return prefix + each.name();
      }
      allAreFlags &= Long.bitCount(each.value()) <= 1;
      if ((rest & each.value()) != 0) {
        flags.add(prefix + each.name());
        rest &= ~each.value();
      }
    }
    return allAreFlags && rest == 0 && value.isTrue()
        ? flags.toString()
        : Format.NATURAL.show(value);
  }

  /** An integer of 128 bits, or the bytes of what is no number. */
  private String raw(Datum datum, Type type) {
    if (type.size() < 1 || type.size() > MAX_RAW_BYTES) {
      throw Unavailable.variable(
          type.name(), "a value of type " + type.name() + " cannot be shown");
    }
    Type.Encoding encoding = type instanceof Type.Base base ? base.encoding() : null;
    boolean integer = encoding == Type.Encoding.SIGNED || encoding == Type.Encoding.UNSIGNED;
    return integer && format != Format.HEX
        ? datum.wide((int) type.size(), encoding == Type.Encoding.SIGNED).toString()
        : "0x" + datum.wide((int) type.size(), false).toString(16);
  }
}
