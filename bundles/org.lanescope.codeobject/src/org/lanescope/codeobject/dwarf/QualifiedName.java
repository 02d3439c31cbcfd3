package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A C++ name as its components, outermost first, each with its template arguments. */
public record QualifiedName(List<String> components) {
  static final String ANONYMOUS_NAMESPACE = "(anonymous namespace)";

  /** What follows an identifier, and need not be typed: arguments, ABI tags and parameters. */
  private static final Pattern ADORNMENT =
      Pattern.compile("(?:\\[abi:[^]]*])*+(?:<.*>)?(?:\\(.*\\)[a-z&]*)?");

  /** The signs of an operator are not brackets. */
  private static final Pattern OPERATOR =
      Pattern.compile("\\boperator\\s?(?:<=>|<<=?|>>=?|->|[<>]=?)");

  /** Splits text at each {@code ::} that is outside template arguments and parameters. */
  public static QualifiedName parse(String text) {
    String masked =
        OPERATOR.matcher(text).replaceAll(operator -> "_".repeat(operator.group().length()));
    List<String> components = new ArrayList<>();
    int depth = 0;
    int start = text.startsWith("::") ? 2 : 0;
    for (int i = start; i < text.length(); i++) {
      char character = masked.charAt(i);
      if (character == '<' || character == '(') {
        depth++;
      } else if (character == '>' || character == ')') {
        depth--;
      } else if (depth == 0 && i >= start && text.startsWith("::", i)) {
        components.add(text.substring(start, i));
        start = i + 2;
      }
    }
    components.add(text.substring(start));
    return new QualifiedName(List.copyOf(components));
  }

  /**
   * Whether a user's spelling means this name. It may leave out leading components, anonymous
   * namespaces, ABI tags, and lists of template arguments or parameters; spaces do not count.
   */
  public boolean matches(QualifiedName spelling) {
    List<String> own = named();
    List<String> wanted = spelling.named();
    int skipped = own.size() - wanted.size();
    return skipped >= 0
        && !wanted.isEmpty()
        && IntStream.range(0, wanted.size())
            .allMatch(i -> matches(own.get(skipped + i), wanted.get(i)));
  }

  private static boolean matches(String component, String spelling) {
    String own = component.replace(" ", "");
    String wanted = spelling.replace(" ", "");
    // Plain "operator" does not mean operator().
    return own.equals(wanted)
        || (own.startsWith(wanted)
            && !wanted.equals("operator")
            && ADORNMENT.matcher(own.substring(wanted.length())).matches());
  }

  /**
   * Letters that begin the last component of every name that this spelling matches, and that its
   * symbol has too. None for an operator.
   */
  public String stem() {
    String last = components.isEmpty() ? "" : components.getLast().strip();
    return last.startsWith("operator") ? "" : last.split("\\W", 2)[0];
  }

  QualifiedName child(String component) {
    return new QualifiedName(Stream.concat(components.stream(), Stream.of(component)).toList());
  }

  private List<String> named() {
    return components.stream().filter(each -> !each.equals(ANONYMOUS_NAMESPACE)).toList();
  }

  @Override
  public String toString() {
    return String.join("::", components);
  }
}
