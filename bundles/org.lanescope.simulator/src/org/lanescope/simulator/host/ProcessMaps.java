package org.lanescope.simulator.host;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lanescope.core.LanescopeException;

/** What Linux says about the files in a process's memory. */
final class ProcessMaps {
  private static final Pattern FILE_MAPPING =
      Pattern.compile("(?md)^(\\p{XDigit}+)-(\\p{XDigit}+) \\S+ (\\p{XDigit}+) \\S+ \\S+ +(/.*)$");

  /** A place in a file. The name is for messages. */
  record FilePosition(Path file, String name, long offset) {}

  private ProcessMaps() {}

  /** The place in a file that a process sees at an address. */
  static FilePosition locate(long pid, long address) {
    Matcher mapping = FILE_MAPPING.matcher(read(pid).orElse(""));
    while (mapping.find()) {
      long start = Long.parseUnsignedLong(mapping.group(1), 16);
      if (address >= start && address < Long.parseUnsignedLong(mapping.group(2), 16)) {
        byte[] path = mapping.group(4).getBytes(StandardCharsets.ISO_8859_1);
        long offset = Long.parseUnsignedLong(mapping.group(3), 16) + address - start;
        return new FilePosition(pathOf(path), new String(path, StandardCharsets.UTF_8), offset);
      }
    }
    throw new LanescopeException(
        "The program's GPU code is in no file that /proc/%d/maps shows. Run it from a file, outside any container."
            .formatted(pid));
  }

  /** The files that a process has mapped, by rising address, so its executable comes first. */
  static Stream<Path> files(long pid) {
    return FILE_MAPPING
        .matcher(read(pid).orElse(""))
        .results()
        .map(mapping -> mapping.group(4))
        .distinct()
        .map(name -> pathOf(name.getBytes(StandardCharsets.ISO_8859_1)));
  }

  /** A URI carries an absolute path's own bytes, whatever the locale is. */
  static Path pathOf(byte[] path) {
    return Path.of(
        URI.create("file:///" + HexFormat.of().withPrefix("%").formatHex(path, 1, path.length)));
  }

  static boolean mapsFileIn(long pid, Path folder) {
    return read(pid).filter(maps -> maps.contains(folder.getFileName() + "/")).isPresent();
  }

  /** Empty for a process that has ended or is another user's. */
  private static Optional<String> read(long pid) {
    try {
      return Optional.of(
          Files.readString(Path.of("/proc/" + pid + "/maps"), StandardCharsets.ISO_8859_1));
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
