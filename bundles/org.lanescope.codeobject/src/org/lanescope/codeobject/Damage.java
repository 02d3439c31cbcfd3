package org.lanescope.codeobject;

import java.util.function.Supplier;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.core.LanescopeException;

/** Turns what a format's reader found wrong into a message for the user. */
final class Damage {
  private Damage() {}

  static <T> T reporting(String origin, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (FormatException e) {
      throw new LanescopeException(
          "Cannot read %s: %s. The file may be truncated or damaged; build or copy it again."
              .formatted(origin, e.getMessage()),
          e);
    }
  }
}
