package org.lanescope.debugger;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CrashLog;
import org.lanescope.core.Fault;
import org.lanescope.core.Focus;
import org.lanescope.core.Stop;
import org.lanescope.core.StopReason;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveState;

/** Chooses what a stop shows first, whether the program runs or was recorded. */
record Culprits(Inspector inspector) {
  /** The wave's exception as a phrase. */
  static String describe(Wave wave) {
    String reason =
        wave.reasons().stream()
            .filter(each -> each != StopReason.SINGLE_STEP)
            .sorted()
            .map(StopReason::label)
            .collect(Collectors.joining(", "));
    Fault fault = wave.fault();
    return fault == null ? reason : reason + ": " + fault.description();
  }

  /** The first lane that caused the wave's exception, if that is known. */
  Focus focusOn(Wave wave) {
    Focus usual = inspector.focusOn(wave);
    Fault fault = wave.fault();
    return fault == null
        ? usual
        : usual.withLane(fault.lanes().lanes().findFirst().orElse(usual.lane()));
  }

  /** A wave at a barrier only waits, so one that does not is the more telling. */
  @Nullable Focus anyFocus() {
    return inspector.target().waves().stream()
        .min(Comparator.comparing((Wave wave) -> wave.state() == WaveState.AT_BARRIER))
        .map(inspector::focusOn)
        .orElse(null);
  }

  /** The one stop of a target that cannot run. */
  Stop recordedStop(long number) {
    List<Wave> waves = inspector.target().waves();
    Wave culprit =
        waves.stream()
            .filter(Wave::hasFaulted)
            .findFirst()
            .or(() -> waves.stream().filter(wave -> !wave.reasons().isEmpty()).findFirst())
            .orElse(null);
    if (culprit != null && StoppedWaves.isException(culprit)) {
      return new Stop(number, Stop.Cause.EXCEPTION, describe(culprit), focusOn(culprit), List.of());
    }
    String none =
        inspector.target() instanceof CrashLog ? "the log prints no wave" : "no wave was resident";
    return new Stop(
        number,
        Stop.Cause.SUSPENDED,
        waves.isEmpty() ? none : "no wave had faulted",
        culprit == null ? anyFocus() : focusOn(culprit),
        List.of());
  }
}
