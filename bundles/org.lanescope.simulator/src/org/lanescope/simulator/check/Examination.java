package org.lanescope.simulator.check;

import org.jspecify.annotations.Nullable;

/** A part of what the checks do before one instruction. All waves share it. */
@FunctionalInterface
interface Examination {

  void examine(WaveShadow wave);

  /** One after the other. Either may be missing. */
  static @Nullable Examination both(@Nullable Examination first, @Nullable Examination second) {
    if (first == null || second == null) {
      return first == null ? second : first;
    }
    return wave -> {
      first.examine(wave);
      second.examine(wave);
    };
  }
}
