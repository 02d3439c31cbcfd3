package org.lanescope.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.lanescope.core.CheckKind;
import picocli.CommandLine.Option;

/** The option that turns checks on. */
final class CheckOption {
  @Option(
      names = "--check",
      paramLabel = "LIST",
      description =
          "Look for bugs on the simulator: all, or some of out-of-bounds, use-after-free, race,"
              + " uninitialized, barrier and wait-count, with commas between. nan is not in all.")
  private List<String> lists = new ArrayList<>();

  Set<CheckKind> kinds() {
    return lists.isEmpty() ? Set.of() : CheckKind.parse(String.join(",", lists));
  }
}
