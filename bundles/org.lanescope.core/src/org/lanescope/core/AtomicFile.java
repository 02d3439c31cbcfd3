package org.lanescope.core;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * Writes a file whole or not at all. It is readable by its owner alone, as it holds a program's
 * data.
 */
public final class AtomicFile {
  /** Fills an empty file. */
  @FunctionalInterface
  public interface Contents {
    void writeTo(Path file) throws IOException;
  }

  private AtomicFile() {}

  public static void write(Path file, Contents contents) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw failure(file, "it is not a regular file", "Name a file");
    }
    try {
      Path whole = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
      Path partial = Files.createTempFile(whole.getParent(), ".lanescope", ".partial");
      partial.toFile().deleteOnExit();
      try {
        contents.writeTo(partial);
        Files.move(partial, whole, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (NoSuchFileException _) {
      throw failure(file, "its folder does not exist", "Check the path");
    } catch (AccessDeniedException _) {
      throw failure(file, "you lack permission to write there", "Choose another folder");
    } catch (IOException e) {
      throw failure(file, String.valueOf(e.getMessage()), "Make room, or choose another folder");
    }
  }

  private static LanescopeException failure(Path file, String cause, String cure) {
    return new LanescopeException("Cannot write %s: %s. %s.".formatted(file, cause, cure));
  }
}
