package org.lanescope.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The file through which a fuzzer hands its input to a reader. */
final class Scratch {
  private static final Path FILE = create();

  private Scratch() {}

  private static Path create() {
    try {
      Path file = Files.createTempFile("fuzz", ".input");
      file.toFile().deleteOnExit();
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Path holding(byte[] input) throws IOException {
    // Writing over a file makes some file systems wait for the disk.
    Files.deleteIfExists(FILE);
    return Files.write(FILE, input, StandardOpenOption.CREATE_NEW);
  }
}
