package org.lanescope.rig;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A process for as long as it keeps its address space, which is what the driver ties its state to.
 * An open {@code maps} file belongs to that space: after an exit or an exec it reads as empty.
 */
record ProcessImage(long pid, FileChannel maps) {
  private static final String TRACER = "TracerPid:";

  static Optional<ProcessImage> of(long pid) {
    try {
      return Optional.of(new ProcessImage(pid, FileChannel.open(file(pid, "maps"))));
    } catch (IOException ended) {
      return Optional.empty();
    }
  }

  boolean isAlive() {
    try {
      return maps.read(ByteBuffer.allocate(1), 0) > 0;
    } catch (IOException ended) {
      return false;
    }
  }

  /** The thread that traces the main thread, or 0. */
  long tracer() {
    try {
      return Files.readAllLines(file(pid, "status"), StandardCharsets.ISO_8859_1).stream()
          .filter(line -> line.startsWith(TRACER))
          .mapToLong(line -> Long.parseLong(line.substring(TRACER.length()).strip()))
          .sum();
    } catch (IOException ended) {
      return 0;
    }
  }

  /** A name by which another process can open what this one has open. */
  Path descriptor(long number) {
    return file(pid, "fd/" + number);
  }

  void close() {
    try {
      maps.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path file(long pid, String name) {
    return Path.of("/proc", String.valueOf(pid), name);
  }
}
