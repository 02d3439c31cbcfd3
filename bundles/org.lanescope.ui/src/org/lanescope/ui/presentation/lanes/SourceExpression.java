package org.lanescope.ui.presentation.lanes;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the expression that a caret in a line of source stands on. */
public final class SourceExpression {
  /** A name, with the subscripts and members that lead to it. Possessive, as lines may be long. */
  private static final Pattern PATH =
      Pattern.compile("[\\p{L}_$][\\w$]*+(?:(?:\\.|->|::)[\\p{L}_]\\w*+|\\[[^\\[\\]]*+])*+");

  private static final Pattern REST_OF_NAME = Pattern.compile("[\\w$]*+(?:\\[[^\\[\\]]*+])*+");

  private SourceExpression() {}

  /** In {@code a.b[i].c}: {@code a.b[i]} on the b, and {@code i} on the i. */
  public static Optional<String> at(String line, int caret) {
    Matcher path = PATH.matcher(line);
    while (path.find() && path.start() <= caret) {
      if (caret <= path.end()) {
        int open = line.lastIndexOf('[', caret - 1);
        int close = open < path.start() ? -1 : line.indexOf(']', open);
        if (close >= caret) {
          return at(line.substring(open + 1, close), caret - open - 1);
        }
        Matcher rest = REST_OF_NAME.matcher(line).region(caret, path.end());
        return Optional.of(line.substring(path.start(), rest.lookingAt() ? rest.end() : caret));
      }
    }
    return Optional.empty();
  }
}
