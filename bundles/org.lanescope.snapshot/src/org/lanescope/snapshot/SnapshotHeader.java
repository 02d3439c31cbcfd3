package org.lanescope.snapshot;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lanescope.core.LanescopeException;

/** The first line of a snapshot. It stands apart so that telling one from a log loads no EMF. */
public final class SnapshotHeader {
  private static final int FORMAT = 1;
  private static final String MAGIC = "Lanescope snapshot, format ";
  private static final int MAX_DIGITS = 6;

  private SnapshotHeader() {}

  /** Whether the file begins as a snapshot of any format does. */
  public static boolean recognizes(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return startsWithMagic(in);
    } catch (IOException _) {
      return false;
    }
  }

  static void write(OutputStream out) throws IOException {
    out.write((MAGIC + FORMAT + "\n").getBytes(StandardCharsets.US_ASCII));
  }

  static void requireFormat(Path file, InputStream in) throws IOException {
    if (!startsWithMagic(in)) {
      throw new LanescopeException(
          file + " is not a snapshot. Save one with the command \"snapshot FILE\".");
    }
    StringBuilder digits = new StringBuilder();
    for (int next = in.read(); next != '\n' && digits.length() < MAX_DIGITS; next = in.read()) {
      digits.append((char) next);
    }
    int format = Integer.parseInt(digits.toString());
    if (format > FORMAT) {
      throw new LanescopeException(
          "The snapshot "
              + file
              + " has format "
              + format
              + ", and this Lanescope reads up to "
              + FORMAT
              + ". Update Lanescope.");
    }
  }

  private static boolean startsWithMagic(InputStream in) throws IOException {
    return new String(in.readNBytes(MAGIC.length()), StandardCharsets.ISO_8859_1).equals(MAGIC);
  }
}
