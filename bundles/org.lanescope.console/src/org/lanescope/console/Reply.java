package org.lanescope.console;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a command.
 *
 * @param text whole lines, without the last line's end
 * @param fields maps, lists, strings, numbers, booleans and nulls, for JSON
 */
public record Reply(String text, Map<String, @Nullable Object> fields) {
  static final Reply NOTHING = new Reply("", Map.of());

  /** A reply that has nothing for programs but its text. */
  static Reply text(String text) {
    return new Fields().with("text", text).reply(text);
  }

  public static Reply error(String message) {
    return new Fields().with("error", message).reply(message);
  }
}
