package org.lanescope.debugger;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Finding;
import org.lanescope.core.Focus;
import org.lanescope.core.Stop;

/** A stop that has yet to be numbered. */
record Announcement(
    Stop.Cause cause,
    String description,
    @Nullable Focus focus,
    List<Integer> breakpoints,
    List<Stop.Match> matches,
    List<Stop.Watched> watched,
    @Nullable String conditionError,
    @Nullable Finding finding) {

  Announcement(
      Stop.Cause cause,
      String description,
      @Nullable Focus focus,
      List<Integer> breakpoints,
      List<Stop.Match> matches,
      List<Stop.Watched> watched,
      @Nullable String conditionError) {
    this(cause, description, focus, breakpoints, matches, watched, conditionError, null);
  }

  Announcement(Stop.Cause cause, String description, @Nullable Focus focus) {
    this(cause, description, focus, List.of(), List.of(), List.of(), null);
  }

  Stop numbered(long number, boolean othersRun) {
    return new Stop(
        number,
        cause,
        description,
        focus,
        breakpoints,
        matches,
        watched,
        conditionError,
        othersRun,
        finding);
  }
}
