package org.lanescope.debugger;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.LaneMask;

/**
 * A breakpoint or a watchpoint that applies to some lanes of a wave.
 *
 * @param failure why its condition could not be evaluated, which always stops the wave
 * @param access what a watchpoint saw
 */
record Hit(
    BreakpointEntry entry,
    LaneMask lanes,
    @Nullable String failure,
    Watchpoints.@Nullable Access access) {
  boolean stops() {
    return failure != null
        || entry.trigger.message() == null && entry.trigger.options().ignoreCount() == 0;
  }

  /** Whether the user asked about lanes, and so is told which ones. */
  boolean namesLanes() {
    return failure == null && entry.trigger.options().picksLanes();
  }

  /** Whether the wave deserves a stop of its own, even while another is at the same place. */
  boolean isPersonal() {
    return failure == null && entry.trigger.condition() != null;
  }
}
