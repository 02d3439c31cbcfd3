package org.lanescope.console;

import java.util.List;
import java.util.regex.Pattern;
import org.lanescope.core.LanescopeException;

/** Reads the arguments of commands. */
final class Arguments {
  private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|\\S)++");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

  private Arguments() {}

  /** A number from 0 up; {@code what} names it in the error. */
  static int number(String text, String what) {
    if (!text.matches("\\d{1,9}")) {
      throw new LanescopeException(
          "Expected " + what + (text.isEmpty() ? "." : ", not \"" + text + "\"."));
    }
    return Integer.parseInt(text);
  }

  static int count(String text) {
    return text.isEmpty() ? 1 : number(text, "a count");
  }

  /** The value of a setting, which is on if none is given. */
  static boolean isOn(String setting, String value) {
    if (!List.of("", "on", "off").contains(value)) {
      throw new LanescopeException("\"%s\" takes on or off, not \"%s\".".formatted(setting, value));
    }
    return !value.equals("off");
  }

  /** Splits at spaces outside quotes. Nothing else is special, as no shell is involved. */
  static List<String> words(String text) {
    return WORD.matcher(text).results().map(word -> unquote(word.group())).toList();
  }

  static String unquote(String text) {
    return QUOTED.matcher(text).replaceAll("$1$2");
  }
}
