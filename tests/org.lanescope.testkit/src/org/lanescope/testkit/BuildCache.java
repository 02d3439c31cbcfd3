package org.lanescope.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/**
 * Keeps built files on disk under a hash of all that went into them. An entry is built in a scratch
 * folder and renamed into place, so concurrent processes never see half of one.
 */
public final class BuildCache {
  /** Writes a file or a folder at the given path, whose parent is an empty scratch folder. */
  @FunctionalInterface
  public interface Recipe {
    void build(Path output) throws IOException;
  }

  private BuildCache() {}

  /** The file called {@code name} made from these inputs, built now unless it was built before. */
  public static Path get(String name, List<String> inputs, Recipe recipe) {
    Path entry = folder().resolve(hash(name + '\0' + String.join("\0", inputs)));
    try {
      if (!Files.isDirectory(entry)) {
        build(entry, name, recipe);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot build " + entry.resolve(name), e);
    }
    return entry.resolve(name);
  }

  private static void build(Path entry, String name, Recipe recipe) throws IOException {
    Path scratch = Files.createTempDirectory(Files.createDirectories(folder()), "building");
    try {
      recipe.build(scratch.resolve(name));
      Files.move(scratch, entry, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      boolean builtByAnotherProcess = Files.isDirectory(entry);
      if (!builtByAnotherProcess) {
        throw e;
      }
    } finally {
      deleteTree(scratch);
    }
  }

  static void deleteTree(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  private static Path folder() {
    String fallback = System.getProperty("user.home") + "/.cache/lanescope";
    return Path.of(System.getProperty("lanescope.cache", fallback), "fixtures").toAbsolutePath();
  }

  private static String hash(String text) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      return HexFormat.of().formatHex(digest.digest(text.getBytes(StandardCharsets.UTF_8)), 0, 12);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }
}
