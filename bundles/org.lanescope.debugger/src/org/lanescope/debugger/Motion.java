package org.lanescope.debugger;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.Focus;
import org.lanescope.core.Scheduling;
import org.lanescope.core.WaveId;

/** What is under way between one stop and the next, and which waves may run meanwhile. */
final class Motion {
  private final ControlledTarget target;
  private final Arrivals arrivals;
  private final StoppedWaves stopped;
  private final Supplier<Scheduling> scheduling;
  private final DebuggerListener listener;

  /** Whether the user waits for a stop. */
  boolean running;

  @Nullable Step step;
  @Nullable Journey journey;

  /** The one wave that was resumed while the others stay held. */
  @Nullable Focus alone;

  /** The focus that a run to a line began in. */
  @Nullable Focus origin;

  private boolean free;

  Motion(
      ControlledTarget target,
      Arrivals arrivals,
      StoppedWaves stopped,
      Supplier<Scheduling> scheduling,
      DebuggerListener listener) {
    this.target = target;
    this.arrivals = arrivals;
    this.stopped = stopped;
    this.scheduling = scheduling;
    this.listener = listener;
  }

  /** Whether the program as a whole may run, as it also does during a stop in non-stop mode. */
  boolean isFree() {
    return free;
  }

  boolean hasWork() {
    return running || free;
  }

  /** Whether a resume is for the focused wave only. */
  boolean resumesOneWave() {
    return free || scheduling.get().locking() == Scheduling.Locking.ON;
  }

  /** Whether a step lets the held waves run too. */
  boolean isUnlocked() {
    return !free && scheduling.get().locking() == Scheduling.Locking.OFF;
  }

  /** Tells that the user now waits for a stop: of this wave, or of any. */
  void start(@Nullable WaveId stepping) {
    running = true;
    listener.running(stepping);
  }

  void release(WaveId wave) {
    stopped.release(wave);
    arrivals.forget(wave);
    target.resume(wave);
  }

  void releaseAll() {
    stopped.releaseAll();
    arrivals.forgetAll();
    free = true;
    target.resumeAll();
  }

  /** Holds what a stop holds. */
  void halt() {
    if (!free || !scheduling.get().nonStop()) {
      holdAll();
    }
  }

  void holdAll() {
    free = false;
    target.suspendAll();
    listener.held();
  }

  /** For when a stop is told. */
  void end() {
    running = false;
    journey = null;
    step = null;
    alone = null;
    origin = null;
  }
}
