package org.lanescope.debugger.expression;

import java.util.stream.Collectors;
import org.lanescope.codeobject.types.Struct;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.Wording;

/** Spells a type out with its members or enumerators, as {@code ptype} shows it. */
final class TypeText {
  private TypeText() {}

  static String of(Type type) {
    return switch (type.underlying()) {
      case Struct struct -> of(struct);
      case Type.Enumeration enumeration ->
          enumeration.enumerators().stream()
              .map(each -> each.name() + " = " + each.value())
              .collect(
                  Collectors.joining(
                      ", ",
                      "enum %s%s : %s {"
                          .formatted(
                              enumeration.isScoped() ? "class " : "",
                              enumeration.name(),
                              enumeration.base().name()),
                      "}"));
      case Type.Pointer pointer when pointer.target().underlying() instanceof Struct struct ->
          of(struct) + (pointer.isReference() ? " &" : " *");
      case Type other -> other.name();
    };
  }

  private static String of(Struct struct) {
    StringBuilder text = new StringBuilder(struct.isUnion() ? "union " : "struct ");
    text.append(struct.name());
    String separator = " : ";
    for (Struct.Member base : struct.layout().bases()) {
      text.append(separator).append(base.name());
      separator = ", ";
    }
    text.append(" {  // ").append(Wording.count(struct.size(), "byte")).append('\n');
    for (Struct.Member member : Members.own(struct)) {
      text.append("    ").append(declaration(member));
      text.append(";  // at ").append(member.offset()).append('\n');
    }
    if (struct.layout().shortfall() != null) {
      text.append("    // unavailable: ").append(struct.layout().shortfall()).append('\n');
    }
    return text.append('}').toString();
  }

  private static String declaration(Struct.Member member) {
    Type element = member.type();
    StringBuilder lengths = new StringBuilder();
    while (element instanceof Type.Array array && !array.isVector()) {
      lengths.append('[').append(array.count() < 0 ? "" : array.count()).append(']');
      element = array.element();
    }
    String type = element.name();
    return type
        + (type.endsWith("*") || type.endsWith("&") ? "" : " ")
        + member.name()
        + lengths
        + (member.isBitField() ? " : " + member.bitSize() : "");
  }
}
