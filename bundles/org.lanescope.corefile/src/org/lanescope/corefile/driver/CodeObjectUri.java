package org.lanescope.corefile.driver;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where the runtime loaded a code object from. */
public sealed interface CodeObjectUri {
  /**
   * A part of a file.
   *
   * @param size 0 for the rest of the file
   */
  record InFile(String path, long offset, long size) implements CodeObjectUri {}

  /** Bytes in the memory of the process. */
  record InMemory(long pid, long address, long size) implements CodeObjectUri {
    @Override
    public String toString() {
      return "memory://%d#offset=0x%x&size=%d".formatted(pid, address, size);
    }
  }

  /** Empty for what is not of a known form. */
  static Optional<CodeObjectUri> parse(String uri) {
    Matcher parts =
        Pattern.compile("(file|memory)://([^#?]*)(?:[#?]offset=(\\w+)&size=(\\w+))?").matcher(uri);
    if (!parts.matches()) {
      return Optional.empty();
    }
    try {
      long offset = parts.group(3) == null ? 0 : Long.decode(parts.group(3));
      long size = parts.group(4) == null ? 0 : Long.decode(parts.group(4));
      // Unlike in a form, a plus stands for itself.
      String place = URLDecoder.decode(parts.group(2).replace("+", "%2B"), StandardCharsets.UTF_8);
      return Optional.of(
          parts.group(1).equals("file")
              ? new InFile(place, offset, size)
              : new InMemory(Long.parseLong(place), offset, size));
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }
}
