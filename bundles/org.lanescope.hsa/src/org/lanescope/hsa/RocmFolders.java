package org.lanescope.hsa;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where ROCm may be installed.
 *
 * @param parent the folder that holds the {@code rocm*} folders
 */
public record RocmFolders(Path parent) {
  public static final RocmFolders STANDARD = new RocmFolders(Path.of("/opt"));

  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

  /**
   * {@code ROCM_PATH}; the folder without a version, which is the administrator's choice; and then
   * the newest first. They need not exist.
   */
  public List<Path> in(Map<String, String> environment) {
    return Stream.of(
            named(environment.getOrDefault("ROCM_PATH", "")),
            List.of(parent.resolve("rocm")),
            newestFirst())
        .flatMap(List::stream)
        .distinct()
        .toList();
  }

  private static List<Path> named(String folder) {
    try {
      return folder.isBlank() ? List.of() : List.of(Path.of(folder));
    } catch (InvalidPathException _) {
      return List.of();
    }
  }

  private List<Path> newestFirst() {
    try (Stream<Path> folders = Files.list(parent)) {
      return folders
          .filter(folder -> folder.getFileName().toString().startsWith("rocm"))
          .sorted(Comparator.comparing(RocmFolders::versionOf, Arrays::compare).reversed())
          .toList();
    } catch (IOException _) {
      return List.of();
    }
  }

  private static int[] versionOf(Path folder) {
    return NUMBER
        .matcher(folder.getFileName().toString())
        .results()
        .mapToInt(number -> Integer.parseInt(number.group()))
        .toArray();
  }
}
