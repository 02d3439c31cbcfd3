package org.lanescope.debugger;

import java.util.ArrayList;
import java.util.List;
import org.lanescope.core.LaneMask;
import org.lanescope.core.LanescopeException;

/** Parts of the description of a stop. */
final class Phrases {
  private Phrases() {}

  /** The first line of a failure, without its last full stop. */
  static String of(LanescopeException failure) {
    return failure.getMessage().lines().findFirst().orElse("").replaceFirst("\\.$", "");
  }

  /** Such as "lane 3" or "lanes 0-15, 32". */
  static String of(LaneMask lanes) {
    List<String> runs = new ArrayList<>();
    for (int first : lanes.lanes().filter(lane -> !lanes.has(lane - 1)).toArray()) {
      int last = first + Long.numberOfTrailingZeros(~(lanes.bits() >>> first)) - 1;
      runs.add(first == last ? Integer.toString(first) : first + "-" + last);
    }
    return (lanes.count() == 1 ? "lane " : "lanes ") + String.join(", ", runs);
  }
}
