package org.lanescope.core;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Shortens C++ names for display, by hiding template arguments, the innermost first. */
public final class NameFolding {
  /** A name of up to this many characters is left whole. */
  public static final int WIDTH = 72;

  /** No more levels than these fit in {@link #WIDTH} and still read well. */
  private static final int MOST_LEVELS = 4;

  /** Their angle brackets enclose nothing. */
  private static final Pattern OPERATOR =
      Pattern.compile(
          "\\boperator\\s?(?:<=>|<<=|>>=|->\\*?|<=|>=|<<|>>|<|>)|->| (?:[<>]=?|<<|>>) ");

  private static final Pattern PARAMETERS = Pattern.compile("(?<=[\\w>'])\\([^()]+\\)");

  /** Hiding no more characters than these would save nothing. */
  private static final int SHORT_LIST = 6;

  private NameFolding() {}

  /**
   * The name with {@code <…>} in place of as few levels of arguments as bring it to the width. If
   * that is not enough, parameters are hidden too, and then what is past twice the width.
   */
  public static String fold(String name) {
    return fold(name, WIDTH);
  }

  /** Folds a name to another width than the usual one. */
  public static String fold(String name, int width) {
    String folded = name;
    for (int levels = MOST_LEVELS; levels >= 0 && folded.length() > width; levels--) {
      folded = keep(name, levels);
    }
    return folded.length() <= WIDTH ? folded : clip(PARAMETERS.matcher(folded).replaceAll("(…)"));
  }

  private static String clip(String name) {
    return name.length() <= 2 * WIDTH ? name : name.substring(0, 2 * WIDTH) + "…";
  }

  private static String keep(String name, int levels) {
    StringBuilder kept = new StringBuilder();
    Matcher operator = OPERATOR.matcher(name).useTransparentBounds(true);
    int depth = 0;
    int hiddenFrom = 0;
    for (int i = 0; i < name.length(); i++) {
      if (operator.region(i, name.length()).lookingAt()) {
        kept.append(operator.group());
        i = operator.end() - 1;
        continue;
      }
      char character = name.charAt(i);
      if (character == '>'
          && depth > 0
          && --depth == levels
          && kept.length() - hiddenFrom > SHORT_LIST) {
        kept.replace(hiddenFrom, kept.length(), "…");
      }
      kept.append(character);
      if (character == '<' && depth++ == levels) {
        hiddenFrom = kept.length();
      }
    }
    // Brackets that never close were not template arguments.
    return depth == 0 ? kept.toString() : name;
  }
}
