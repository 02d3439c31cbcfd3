package org.lanescope.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A moment at which everything is held.
 *
 * @param number counts the session's stops from 1
 * @param description the cause as a phrase, such as "breakpoint 1" or the fault and its address
 * @param focus null if no wave is resident, as when the host code is suspended
 * @param breakpoints the ids of those that the focused wave hit
 */
public record Stop(
    long number,
    Cause cause,
    String description,
    @Nullable Focus focus,
    List<Integer> breakpoints) {
  /** Why the session stopped. */
  public enum Cause {
    BREAKPOINT,
    KERNEL_ENTRY,
    /** The description gives the old and the new value. */
    WATCHPOINT,
    STEP,
    /** The wave that was being stepped ended, and the focus moved to another. */
    WAVE_ENDED,
    SUSPENDED,
    /** A trap or a fault; the focused wave's reasons say which. */
    EXCEPTION
  }
}
