package org.lanescope.report.read;

import org.lanescope.core.LanescopeException;

/** Bounds the index of all the files that are opened together, and so the memory that it takes. */
final class Quota {
  static final int MAX_WAVES = 400_000;
  static final int MAX_PROCESSES = 100_000;
  static final int MAX_EXCERPTS = 20_000;

  private int waves;
  private int processes;
  private int excerpts;

  void addWave() {
    check(++waves, MAX_WAVES, "waves");
  }

  void addProcess() {
    check(++processes, MAX_PROCESSES, "processes or prefixes");
  }

  boolean allowsExcerpt() {
    return ++excerpts <= MAX_EXCERPTS;
  }

  private static void check(int count, int limit, String what) {
    if (count > limit) {
      throw new LanescopeException(
          "The logs hold over %d %s, which is the limit. Open the lines of fewer ranks."
              .formatted(limit, what));
    }
  }
}
