package org.lanescope.simulator.schedule;

import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Decides when a dispatch leaves the scheduler's ring for a {@link Shift}, and brings it back. */
final class Shifts {
  /**
   * What is executed in turns before a shift, from a dispatch's start and from a wave's last need
   * of the host. Small dispatches, and those that keep printing, would only lose by threads.
   */
  private static final int BEFORE_SHIFT = 32 * Scheduler.TURN_INSTRUCTIONS;

  /** A dispatch with this many waves is known not to be small. */
  private static final int MANY_WAVES = 4096;

  private final Scheduler scheduler;
  private final Deque<ResidentWave> ready;
  private long earliestShift;
  private boolean preferred;

  Shifts(Scheduler scheduler, Deque<ResidentWave> ready) {
    this.scheduler = scheduler;
    this.ready = ready;
  }

  void prefer() {
    preferred = true;
  }

  /** A kernel that can print begins in turns, so that its first lines come in the same order. */
  void start(RunningDispatch dispatch) {
    if (preferred
        && scheduler.allResumed
        && dispatch.wavesInGrid() >= MANY_WAVES
        && !dispatch.launch().callsHost()
        && !dispatch.interpreter().isMonitored()) {
      earliestShift = 0;
      scheduler.startWorkgroup(dispatch);
    } else {
      postpone(dispatch);
      scheduler.startWorkgroups();
    }
  }

  void postpone(RunningDispatch dispatch) {
    earliestShift = dispatch.interpreter().clock() + BEFORE_SHIFT;
  }

  /** Works a shift, or says that now is no time for one. */
  boolean run(RunningDispatch dispatch, int threads, BooleanSupplier timeIsUp) {
    if (dispatch.interpreter().clock() < earliestShift || dispatch.interpreter().isMonitored()) {
      return false;
    }
    if (!dispatch.waves().stream().allMatch(wave -> wave.released && wave.unfollowed == null)) {
      postpone(dispatch);
      return false;
    }
    Shift shift = new Shift(dispatch, threads, timeIsUp);
    dispatch.interpreter().catchUp(Crew.work(shift, threads));
    dispatch.takeBack(shift.unfinished());
    resumeTurns(shift, dispatch);
    return true;
  }

  /** The lowest wave that needs the scheduler goes first, so that it is the fault reported. */
  private void resumeTurns(Shift shift, RunningDispatch dispatch) {
    List<ResidentWave> interrupted = shift.interrupted();
    ready.clear();
    interrupted.stream().sorted(Comparator.comparing(wave -> wave.id)).forEach(ready::add);
    dispatch.waves().stream().filter(wave -> !interrupted.contains(wave)).forEach(scheduler::goOn);
    if (!interrupted.isEmpty()) {
      postpone(dispatch);
    }
    for (Workgroup group : shift.unfinished()) {
      scheduler.warnOfBarrier(group, dispatch);
    }
    if (dispatch.isFinished()) {
      scheduler.endDispatch();
    } else if (ready.isEmpty() && dispatch.canStartWorkgroup()) {
      // The next shift starts the others, and gives them registers that are in the cache.
      scheduler.startWorkgroup(dispatch);
    }
  }
}
