package org.lanescope.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A moment at which the user is shown a wave. Everything is held, unless non-stop is on.
 *
 * @param number counts the session's stops from 1
 * @param description the cause as a phrase, such as "breakpoint 1" or the fault and its address
 * @param focus null if no wave is resident, as when the host code is suspended
 * @param breakpoints the ids of those that the focused wave hit
 * @param matches who met a condition or a filter, or made a watched access; the focused wave first
 * @param conditionError why a condition could not be evaluated, which the description also says
 * @param othersRun whether the waves that have not stopped by themselves run on
 * @param finding what a check found here; a fault may come with one too
 */
public record Stop(
    long number,
    Cause cause,
    String description,
    @Nullable Focus focus,
    List<Integer> breakpoints,
    List<Match> matches,
    List<Watched> watched,
    @Nullable String conditionError,
    boolean othersRun,
    @Nullable Finding finding) {
  /** A stop of everything, in which no lanes stand out. */
  public Stop(
      long number,
      Cause cause,
      String description,
      @Nullable Focus focus,
      List<Integer> breakpoints) {
    this(number, cause, description, focus, breakpoints, List.of(), List.of(), null, false, null);
  }

  /** Whether the description holds more than the place of the stop can show. */
  public boolean hasFindings() {
    return cause == Cause.EXCEPTION
        || cause == Cause.WATCHPOINT
        || cause == Cause.FINDING
        || cause == Cause.HISTORY_START
        || cause == Cause.LAST_WRITE
        || cause == Cause.LANE_MASKED
        || !matches.isEmpty()
        || conditionError != null;
  }

  /** Some lanes of a wave. */
  public record Match(WaveId wave, LaneMask lanes) {}

  /**
   * What a watchpoint saw.
   *
   * @param name its expression, or the element of it that was changed
   * @param line that of the access, if it is known
   */
  public record Watched(
      int id, String name, String before, String after, @Nullable SourceLine line) {}

  /** Why the session stopped. */
  public enum Cause {
    BREAKPOINT,
    KERNEL_ENTRY,
    /** The description gives the old and the new value. */
    WATCHPOINT,
    /** A check found a bug in the instruction that the wave is about to execute. */
    FINDING,
    STEP,
    /** The wave that was being stepped ended, and the focus moved to another. */
    WAVE_ENDED,
    SUSPENDED,
    /** Going back has found nothing earlier. A search for a write or a branch has not moved. */
    HISTORY_START,
    /** The focused lane is about to make the write that was looked for. */
    LAST_WRITE,
    /** The focused lane is about to be turned off. */
    LANE_MASKED,
    /** A trap or a fault; the focused wave's reasons say which. */
    EXCEPTION
  }
}
