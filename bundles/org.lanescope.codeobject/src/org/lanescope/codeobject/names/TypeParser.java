package org.lanescope.codeobject.names;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads types. */
final class TypeParser {
  private static final Map<String, String> BUILT_IN =
      Map.ofEntries(
          Map.entry("v", "void"),
          Map.entry("w", "wchar_t"),
          Map.entry("b", "bool"),
          Map.entry("c", "char"),
          Map.entry("a", "signed char"),
          Map.entry("h", "unsigned char"),
          Map.entry("s", "short"),
          Map.entry("t", "unsigned short"),
          Map.entry("i", "int"),
          Map.entry("j", "unsigned int"),
          Map.entry("l", "long"),
          Map.entry("m", "unsigned long"),
          Map.entry("x", "long long"),
          Map.entry("y", "unsigned long long"),
          Map.entry("n", "__int128"),
          Map.entry("o", "unsigned __int128"),
          Map.entry("f", "float"),
          Map.entry("d", "double"),
          Map.entry("e", "long double"),
          Map.entry("g", "__float128"),
          Map.entry("z", "..."),
          Map.entry("Dd", "decimal64"),
          Map.entry("De", "decimal128"),
          Map.entry("Df", "decimal32"),
          Map.entry("Dh", "half"),
          Map.entry("Di", "char32_t"),
          Map.entry("Ds", "char16_t"),
          Map.entry("Du", "char8_t"),
          Map.entry("Da", "auto"),
          Map.entry("Dc", "decltype(auto)"),
          Map.entry("Dn", "std::nullptr_t"));

  private final Demangler parsers;
  private final Cursor in;

  TypeParser(Demangler parsers, Cursor in) {
    this.parsers = parsers;
    this.in = in;
  }

  Node type() {
    String builtIn = builtIn();
    if (builtIn != null) {
      return new Names.Word(builtIn);
    }
    if (parsers.substitutions.isNext()) {
      Node repeated = parsers.substitutions.read();
      return parsers.templates.areArgumentsNext()
          ? parsers.substitutions.remember(instantiate(repeated))
          : repeated;
    }
    in.enter();
    return in.leave(parsers.substitutions.remember(compound()));
  }

  List<Node> typesToEnd() {
    List<Node> types = new ArrayList<>();
    while (!in.accept("E")) {
      types.add(type());
    }
    return types;
  }

  Node decltype() {
    in.take(2);
    Node expression = parsers.expressions.expression();
    in.expect("E");
    return Phrase.of("decltype(%)", expression);
  }

  private @Nullable String builtIn() {
    if (in.accept("DF")) {
      String bits = in.digits();
      return in.take(1).equals("b") ? "std::bfloat16_t" : "_Float" + bits;
    }
    String code = in.peek() == 'D' ? "D" + in.peek(1) : String.valueOf(in.peek());
    String name = BUILT_IN.get(code);
    in.expect(name == null ? "" : code);
    return name;
  }

  private Node compound() {
    if (in.isAtOneOf("rVKF") || isAtFunction()) {
      String qualifiers = in.qualifiers();
      return isAtFunction() ? function(qualifiers) : new Declarators.Qualified(type(), qualifiers);
    }
    return switch (in.peek()) {
      case 'P', 'R', 'O', 'C', 'G', 'A', 'M', 'u' -> builtOn(in.take(1));
      case 'U' -> Character.isDigit(in.peek(1)) ? vendorQualified() : parsers.names.name(null);
      case 'D' -> in.isAt("Dt") || in.isAt("DT") ? decltype() : extended(in.take(2));
      case 'T' -> "sue".indexOf(in.peek(1)) >= 0 ? elaborated() : parameter();
      default -> parsers.names.name(null);
    };
  }

  private Node builtOn(String code) {
    return switch (code) {
      case "P" -> new Declarators.Indirect(type(), "*");
      case "R" -> new Declarators.Indirect(type(), "&");
      case "O" -> new Declarators.Indirect(type(), "&&");
      case "C" -> Phrase.of("% complex", type());
      case "G" -> Phrase.of("% imaginary", type());
      case "M" -> new Declarators.MemberPointer(type(), type());
      case "A" -> {
        Node length = length();
        yield new Declarators.Array(type(), length);
      }
      default -> {
        Node name = new Names.Word(in.identifier());
        yield in.accept("I")
            ? Phrase.of("%(%)", name, new Names.Commas(parsers.templates.argumentsToEnd()))
            : name;
      }
    };
  }

  private Node extended(String code) {
    return switch (code) {
      case "Dp" -> new Parameters.Expansion(type());
      case "DB" -> Phrase.of("_BitInt(%)", length());
      case "DU" -> Phrase.of("unsigned _BitInt(%)", length());
      case "Dk" -> Phrase.of("% auto", parsers.names.name(null));
      case "DK" -> Phrase.of("% decltype(auto)", parsers.names.name(null));
      case "Dv" -> {
        Node length = length();
        yield Phrase.of("% vector[%]", type(), length);
      }
      default -> throw new Unreadable();
    };
  }

  private Node length() {
    Node length =
        in.isAtDigit() || in.peek() == '_'
            ? new Names.Word(in.digits())
            : parsers.expressions.expression();
    in.expect("_");
    return length;
  }

  /** Such as an address space. A run of qualifiers is one type to repeat, not one for each. */
  private Node vendorQualified() {
    in.enter();
    in.expect("U");
    Node qualifier = new Names.Word(in.identifier());
    if (in.peek() == 'I') {
      qualifier = instantiate(qualifier);
    }
    return in.leave(Phrase.of("% %", in.isAtOneOf("UrVK") ? compound() : type(), qualifier));
  }

  private Node elaborated() {
    String keyword =
        switch (in.take(2)) {
          case "Ts" -> "struct %";
          case "Tu" -> "union %";
          default -> "enum %";
        };
    return Phrase.of(keyword, parsers.names.name(null));
  }

  private Node parameter() {
    Node parameter = parsers.templates.parameter();
    return parsers.templates.areArgumentsNext()
        ? instantiate(parsers.substitutions.remember(parameter))
        : parameter;
  }

  private Node instantiate(Node template) {
    in.enter();
    return in.leave(new Names.Adorned(template, parsers.templates.arguments(false)));
  }

  private boolean isAtFunction() {
    return in.peek() == 'F' || (in.peek() == 'D' && "oOwx".indexOf(in.peek(1)) >= 0);
  }

  private Node function(String qualifiers) {
    Node exceptions = exceptions();
    in.accept("Dx");
    in.expect("F");
    in.accept("Y");
    Node result = type();
    List<Node> parameters = new ArrayList<>();
    while (!in.isAt("E") && !in.isAt("RE") && !in.isAt("OE")) {
      if (!in.accept("v")) {
        parameters.add(type());
      }
    }
    String reference = in.accept("R") ? " &" : in.accept("O") ? " &&" : "";
    in.expect("E");
    return new Declarators.FunctionType(
        result, parameters, Phrase.of(qualifiers + reference + "%", exceptions));
  }

  private Node exceptions() {
    if (in.accept("DO")) {
      return Phrase.of(" noexcept(%)", parsers.expressions.listToEnd());
    }
    if (in.accept("Dw")) {
      return Phrase.of(" throw(%)", new Names.Commas(typesToEnd()));
    }
    return in.accept("Do") ? new Names.Word(" noexcept") : Names.NOTHING;
  }
}
