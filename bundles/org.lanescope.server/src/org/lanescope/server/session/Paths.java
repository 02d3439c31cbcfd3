package org.lanescope.server.session;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.lanescope.core.LanescopeException;

/** Turns a client's text into a path. */
public final class Paths {
  private Paths() {}

  public static Path of(String text) {
    try {
      return Path.of(text).toAbsolutePath();
    } catch (InvalidPathException e) {
      throw new LanescopeException(
          "\"" + text + "\" is not a path here: " + e.getReason() + ".", e);
    }
  }
}
