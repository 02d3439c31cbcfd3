package org.lanescope.console;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.core.LanescopeException;
import org.lanescope.debugger.expression.Format;

/** What follows a command's slash, and the expression after it. */
record Formatted(int count, Optional<Format> format, int unitBytes, String expression) {
  private static final Pattern FORMAT = Pattern.compile("/(\\S*)\\s*(.*)", Pattern.DOTALL);
  private static final Pattern COUNT_AND_LETTERS = Pattern.compile("(\\d*)([a-z]*)");
  private static final Map<Character, Integer> UNIT_BYTES = Map.of('b', 1, 'h', 2, 'w', 4, 'g', 8);

  static Formatted parse(String text) {
    Matcher slash = FORMAT.matcher(text);
    if (!slash.matches()) {
      return new Formatted(1, Optional.empty(), Integer.BYTES, text);
    }
    Matcher parts = COUNT_AND_LETTERS.matcher(slash.group(1));
    if (!parts.matches()) {
      throw badFormat(slash.group(1));
    }
    Optional<Format> format = Optional.empty();
    int unitBytes = Integer.BYTES;
    for (char letter : parts.group(2).toCharArray()) {
      Integer size = UNIT_BYTES.get(letter);
      if (size != null) {
        unitBytes = size;
      } else {
        format = Optional.of(Format.lettered(letter).orElseThrow(() -> badFormat(slash.group(1))));
      }
    }
    return new Formatted(Arguments.count(parts.group(1)), format, unitBytes, slash.group(2));
  }

  Format formatOr(Format usual) {
    return format.orElse(usual);
  }

  private static LanescopeException badFormat(String letters) {
    return new LanescopeException(
        "\"/"
            + letters
            + "\" is no format. The formats are d, u, x, o, t, f and s; the sizes are b, h, w and"
            + " g.");
  }
}
