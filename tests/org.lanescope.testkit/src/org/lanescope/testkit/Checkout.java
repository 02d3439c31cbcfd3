package org.lanescope.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.opentest4j.TestAbortedException;

/** Finds the files that tests read. */
public final class Checkout {
  private Checkout() {}

  /** The property {@code lanescope.root}, or else the checkout around the working directory. */
  public static Path root() {
    String configured = System.getProperty("lanescope.root");
    if (configured != null) {
      return Path.of(configured).toAbsolutePath().normalize();
    }
    Path start = Path.of("").toAbsolutePath();
    for (Path folder = start; folder != null; folder = folder.getParent()) {
      if (Files.isDirectory(folder.resolve("tests/org.lanescope.testkit"))) {
        return folder;
      }
    }
    throw new IllegalStateException(
        start + " is not in a Lanescope checkout. Name one with -Dlanescope.root=DIR.");
  }

  /** A file under {@code tests/fixtures}. */
  public static Path fixture(String name) {
    Path file = root().resolve("tests/fixtures").resolve(name);
    if (!Files.exists(file)) {
      throw new IllegalArgumentException("There is no fixture " + file);
    }
    return file;
  }

  /** A file under {@code ../shared}. The calling test is skipped when it is absent. */
  public static Path shared(String name) {
    Path file = root().resolveSibling("shared").resolve(name);
    if (!Files.exists(file)) {
      throw new TestAbortedException("Skipped: this test needs " + file + ", which is absent.");
    }
    return file;
  }

  /** The number, from 1, of the one line that has the comment {@code // @marker}. */
  public static int line(Path source, String marker) {
    Pattern comment = Pattern.compile("//.*@" + Pattern.quote(marker) + "(?![\\w-])");
    List<String> lines = lines(source);
    int[] matches =
        IntStream.range(0, lines.size())
            .filter(i -> comment.matcher(lines.get(i)).find())
            .toArray();
    if (matches.length != 1) {
      throw new IllegalArgumentException(
          "%s has %d lines marked @%s, not one".formatted(source, matches.length, marker));
    }
    return matches[0] + 1;
  }

  private static List<String> lines(Path source) {
    try {
      return Files.readAllLines(source);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
