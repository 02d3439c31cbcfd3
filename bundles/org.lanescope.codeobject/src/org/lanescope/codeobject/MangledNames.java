package org.lanescope.codeobject;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gives the qualified name, without parameters, of an ordinary C++ function symbol: one made of
 * namespaces, classes, and template arguments that are built-in types, plain names or integers.
 */
public final class MangledNames {
  private static final Pattern LENGTH = Pattern.compile("L?([1-9]\\d{0,5})");
  private static final Pattern LITERAL = Pattern.compile("L([bijlm])(n?)(\\d+)E");
  private static final Pattern MEMBER_QUALIFIERS = Pattern.compile("V?K?[RO]?");
  private static final Pattern FURTHER_NAME_PART = Pattern.compile("B");
  private static final Pattern BUILT_IN = Pattern.compile("[a-z]");
  private static final Map<String, String> LITERAL_SUFFIXES = Map.of("j", "u", "l", "l", "m", "ul");
  private static final Map<String, String> BUILT_IN_TYPES =
      Map.ofEntries(
          Map.entry("a", "signed char"),
          Map.entry("b", "bool"),
          Map.entry("c", "char"),
          Map.entry("d", "double"),
          Map.entry("f", "float"),
          Map.entry("h", "unsigned char"),
          Map.entry("i", "int"),
          Map.entry("j", "unsigned int"),
          Map.entry("l", "long"),
          Map.entry("m", "unsigned long"),
          Map.entry("s", "short"),
          Map.entry("t", "unsigned short"),
          Map.entry("v", "void"),
          Map.entry("x", "long long"),
          Map.entry("y", "unsigned long long"));

  private final String symbol;
  private int position;
  private boolean understood = true;

  private MangledNames(String symbol) {
    this.symbol = symbol;
  }

  /**
   * The name, such as {@code vadd} for {@code _Z4vaddPKf}; any other symbol is returned as it is.
   */
  public static String plainName(String symbol) {
    MangledNames parser = new MangledNames(symbol);
    if (!parser.accept("_Z")) {
      return symbol;
    }
    String name = parser.accept("N") ? parser.nestedName() : parser.component();
    return parser.understood && parser.match(FURTHER_NAME_PART).isEmpty() ? name : symbol;
  }

  private String nestedName() {
    match(MEMBER_QUALIFIERS);
    List<String> components = new ArrayList<>();
    do {
      components.add(component());
    } while (understood && !accept("E"));
    return String.join("::", components);
  }

  private String component() {
    String name = identifier();
    if (!accept("I")) {
      return name;
    }
    List<String> arguments = new ArrayList<>();
    do {
      arguments.add(templateArgument());
    } while (understood && !accept("E"));
    return name + "<" + String.join(", ", arguments) + ">";
  }

  private String identifier() {
    int length = match(LENGTH).map(digits -> Integer.parseInt(digits.group(1))).orElse(0);
    if (length == 0 || length > symbol.length() - position) {
      return giveUp();
    }
    position += length;
    String name = symbol.substring(position - length, position);
    return name.startsWith("_GLOBAL__N") ? "(anonymous namespace)" : name;
  }

  private String templateArgument() {
    Optional<Matcher> literal = match(LITERAL);
    if (literal.isPresent()) {
      return literal(literal.get());
    }
    if (accept("L")) {
      return giveUp();
    }
    Optional<Matcher> builtIn = match(BUILT_IN);
    if (builtIn.isEmpty()) {
      return identifier();
    }
    String type = BUILT_IN_TYPES.get(builtIn.get().group());
    return type == null ? giveUp() : type;
  }

  private static String literal(Matcher literal) {
    String type = literal.group(1);
    String digits = literal.group(3);
    if (type.equals("b")) {
      return digits.equals("0") ? "false" : "true";
    }
    return (literal.group(2).isEmpty() ? "" : "-")
        + digits
        + LITERAL_SUFFIXES.getOrDefault(type, "");
  }

  private String giveUp() {
    understood = false;
    return "";
  }

  private boolean accept(String text) {
    boolean found = symbol.startsWith(text, position);
    position += found ? text.length() : 0;
    return found;
  }

  private Optional<Matcher> match(Pattern pattern) {
    Matcher matcher = pattern.matcher(symbol).region(position, symbol.length());
    if (!matcher.lookingAt()) {
      return Optional.empty();
    }
    position = matcher.end();
    return Optional.of(matcher);
  }
}
