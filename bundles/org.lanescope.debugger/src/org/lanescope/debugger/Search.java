package org.lanescope.debugger;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.WaveId;

/** Looks through the history for a moment, in stretches that go further and further back. */
interface Search {
  /** The wave whose instructions alone matter, if there is one. */
  default @Nullable WaveId wave() {
    return null;
  }

  /** How many instructions the first stretch should have. */
  default long firstStretch() {
    return 1 << 10;
  }

  /** Replays the stretch from where the target is, and gives the landing once that is certain. */
  Optional<Landing> examine(long until);

  /** The landing when nothing earlier is left. */
  Landing exhausted();
}
