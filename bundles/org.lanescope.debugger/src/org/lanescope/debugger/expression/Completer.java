package org.lanescope.debugger.expression;

import java.util.List;
import java.util.stream.Stream;
import org.lanescope.core.Completions;
import org.lanescope.core.LanescopeException;

/** Completes the name at the end of an expression. */
record Completer(Lane lane) {
  Completions complete(String text) {
    int start = text.length();
    while (start > 0 && Character.isJavaIdentifierPart(text.charAt(start - 1))) {
      start--;
    }
    String typed = text.substring(start);
    try {
      return new Completions(
          start,
          candidates(text.substring(0, start), typed)
              .filter(name -> name.startsWith(typed))
              .distinct()
              .sorted()
              .toList());
    } catch (LanescopeException _) {
      // What is typed so far has no members to offer.
      return new Completions(start, List.of());
    }
  }

  private Stream<String> candidates(String before, String typed) {
    if (typed.startsWith("$")) {
      Site site = lane.site();
      return Stream.concat(
          Stream.of("$_lane", "$_wave"),
          site.inspector().target().registers(site.wave().id()).stream().map(each -> "$" + each));
    }
    if (!before.endsWith(".") && !before.endsWith("->")) {
      return new Names(lane.site()).visible();
    }
    String owner = before.substring(0, before.length() - (before.endsWith(".") ? 1 : 2));
    Term term = new Binder(lastOperand(owner), lane).bind();
    return Names.classOf(term).stream().flatMap(struct -> Members.names(struct).stream());
  }

  /** The {@code b[i + 1].c} of {@code a + b[i + 1].c}. */
  private static String lastOperand(String text) {
    int depth = 0;
    int start = text.length();
    for (; start > 0; start--) {
      char letter = text.charAt(start - 1);
      if (letter == ')' || letter == ']') {
        depth++;
      } else if (depth > 0) {
        depth -= letter == '(' || letter == '[' ? 1 : 0;
      } else if (text.startsWith("->", start - 2)) {
        start--;
      } else if (!Character.isJavaIdentifierPart(letter) && letter != '.' && letter != ':') {
        break;
      }
    }
    return text.substring(start);
  }
}
