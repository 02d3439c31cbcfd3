package org.lanescope.ui.presentation.lanes;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;

/**
 * An expression that is a column of the Lanes view.
 *
 * @param format a letter that {@code print} takes, or null for the natural format
 */
public record Watch(String expression, @Nullable Character format) {
  private static final int MAX_CHARACTERS = 1000;
  private static final Pattern FORMATTED = Pattern.compile("/([duxotf]) (.+)");

  /**
   * Reads an expression, which may follow a format as in {@code /x flags}.
   *
   * @throws LanescopeException if it is too long
   */
  static Watch parse(String typed) {
    if (typed.length() > MAX_CHARACTERS) {
      throw new LanescopeException(
          "A column's expression has at most " + MAX_CHARACTERS + " characters.");
    }
    String text = typed.strip().replaceAll("\\s*\\R\\s*", " ");
    Matcher formatted = FORMATTED.matcher(text);
    return formatted.matches()
        ? new Watch(formatted.group(2).strip(), formatted.group(1).charAt(0))
        : new Watch(text, null);
  }

  /** What {@link #parse} reads back. */
  public String text() {
    return format == null ? expression : "/" + format + " " + expression;
  }
}
