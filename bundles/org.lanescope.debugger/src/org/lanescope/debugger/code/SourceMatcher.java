package org.lanescope.debugger.code;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Decides which of the paths that a compiler recorded a user's path means. */
final class SourceMatcher {
  private SourceMatcher() {}

  /**
   * The recorded paths that share the most trailing parts with the wanted one, the name at least.
   */
  static List<String> best(String wanted, Collection<String> recorded) {
    TreeMap<Integer, List<String>> byScore = new TreeMap<>();
    for (String candidate : recorded) {
      int shared = sharedParts(wanted, candidate);
      if (shared > 0 && !areDifferentFiles(wanted, candidate)) {
        byScore.computeIfAbsent(shared, _ -> new ArrayList<>()).add(candidate);
      }
    }
    return byScore.isEmpty() ? List.of() : byScore.lastEntry().getValue();
  }

  private static int sharedParts(String left, String right) {
    List<String> leftParts = partsFromEnd(left);
    List<String> rightParts = partsFromEnd(right);
    int shared = 0;
    while (shared < Math.min(leftParts.size(), rightParts.size())
        && leftParts.get(shared).equals(rightParts.get(shared))) {
      shared++;
    }
    return shared;
  }

  private static List<String> partsFromEnd(String path) {
    return Pattern.compile("[/\\\\]")
        .splitAsStream(path)
        .filter(part -> !part.isEmpty() && !part.equals("."))
        .toList()
        .reversed();
  }

  /**
   * Two projects may each have a kernel.hip; a mere copy of a source still counts as that source.
   */
  private static boolean areDifferentFiles(String wanted, String recorded) {
    try {
      Path left = Path.of(wanted);
      Path right = Path.of(recorded);
      return left.isAbsolute()
          && right.isAbsolute()
          && Files.isRegularFile(left)
          && Files.isRegularFile(right)
          && Files.mismatch(left, right) >= 0;
    } catch (IOException | InvalidPathException _) {
      return false;
    }
  }
}
