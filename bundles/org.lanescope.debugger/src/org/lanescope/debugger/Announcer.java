package org.lanescope.debugger;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.core.Stop;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;

/** Numbers the stops, clears away what the run up to each has left, and tells the listener. */
final class Announcer {
  private final Inspector inspector;
  private final Breakpoints breakpoints;
  private final Arrivals arrivals;
  private final StoppedWaves stopped;
  private final DebuggerListener listener;
  private @Nullable Focus lastFocus;
  private long stopCount;

  Announcer(
      Inspector inspector,
      Breakpoints breakpoints,
      Arrivals arrivals,
      StoppedWaves stopped,
      DebuggerListener listener) {
    this.inspector = inspector;
    this.breakpoints = breakpoints;
    this.arrivals = arrivals;
    this.stopped = stopped;
    this.listener = listener;
  }

  static Announcement suspended(@Nullable Focus focus) {
    String description =
        focus == null ? "suspended in host code; no wave is resident" : "suspended";
    return new Announcement(Stop.Cause.SUSPENDED, description, focus);
  }

  @Nullable Focus lastFocus() {
    return lastFocus;
  }

  /** A lane to show: this one if its wave is resident, or else any. */
  @Nullable Focus ifResident(@Nullable Focus focus) {
    Wave wave = focus == null ? null : inspector.target().wave(focus.wave()).orElse(null);
    return focus == null || wave == null
        ? new Culprits(inspector).anyFocus()
        : inspector.focusOn(wave).withLane(focus.lane());
  }

  /** Keeps the masks that a wave's workgroup has at this stop. */
  void noteMasksOf(@Nullable WaveId wave) {
    inspector.maskHistory().record(stopCount, wave);
  }

  void tell(Announcement stop, boolean othersRun) {
    inspector.census().stopped(stop.cause());
    lastFocus = stop.focus();
    arrivals.await(null);
    breakpoints.remove(BreakpointEntry.DESTINATION);
    breakpoints.dropEndedWatchpoints();
    stopped.flushMessages();
    breakpoints.checks().update();
    stopCount++;
    noteMasksOf(lastFocus == null ? null : lastFocus.wave());
    listener.stopped(stop.numbered(stopCount, othersRun));
  }
}
