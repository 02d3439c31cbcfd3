package org.lanescope.debugger;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.Focus;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Reversible;
import org.lanescope.core.Scheduling;
import org.lanescope.core.StepKind;
import org.lanescope.core.TargetEvent;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WorkItem;

/**
 * Takes a program from one stop to the next. When a wave stops for the user everything is held,
 * unless non-stop is on. A wave that has a stop of its own meanwhile is reported by the next
 * resume.
 */
final class RunControl {
  private final ControlledTarget target;
  private final Inspector inspector;
  private final Breakpoints breakpoints;
  private final Arrivals arrivals;
  private final StoppedWaves stopped;
  private final Landmarks landmarks;
  private final Motion motion;
  private final Announcer announcer;
  private final StopMaker stops;
  private final WaveEvents events;
  private final DebuggerListener listener;
  private final boolean debugs;
  private @Nullable MaskTimelines timelines;

  RunControl(
      ControlledTarget target,
      Inspector inspector,
      Breakpoints breakpoints,
      Watchpoints watchpoints,
      Supplier<Scheduling> scheduling,
      DebuggerListener listener,
      boolean debugs) {
    this.target = target;
    this.inspector = inspector;
    this.breakpoints = breakpoints;
    this.listener = listener;
    this.debugs = debugs;
    arrivals = new Arrivals(inspector, breakpoints, watchpoints, listener);
    stopped = new StoppedWaves(inspector, breakpoints, watchpoints, arrivals);
    landmarks = new Landmarks(target, breakpoints);
    motion = new Motion(target, arrivals, stopped, scheduling, listener);
    var bystanders = new Bystanders(target, listener);
    announcer = new Announcer(inspector, breakpoints, arrivals, stopped, listener);
    stops = new StopMaker(target, motion, arrivals, stopped, announcer, landmarks, bystanders);
    events = new WaveEvents(target, stops, breakpoints);
    inspector.census().follow(motion::hasWork);
  }

  boolean isRunning() {
    return motion.running;
  }

  boolean hasWork() {
    return motion.hasWork();
  }

  void resume(@Nullable Focus focus) {
    Wave wave = focus == null ? null : target.wave(focus.wave()).orElse(null);
    motion.start(null);
    landmarks.lookAhead();
    stopped.reopen(focus == null ? announcer.lastFocus() : focus);
    if (wave == null || wave.hasFaulted() || !motion.resumesOneWave()) {
      resumeAll();
    } else if (!stopped.isPending(wave) || !stops.report(wave)) {
      motion.alone = motion.isFree() ? null : focus;
      motion.release(wave.id());
      if (motion.isFree()) {
        stops.reportAnyPending();
      }
    }
  }

  private void resumeAll() {
    if (motion.isFree()) {
      // In non-stop mode these have been on show, and the user resumes them knowingly.
      stopped.pending().stream()
          .filter(wave -> !StoppedWaves.isException(wave))
          .forEach(this::skip);
    }
    if (!stops.reportAnyPending()) {
      motion.releaseAll();
    }
  }

  private void skip(Wave wave) {
    arrivals.accept(wave, arrivals.examine(wave));
    stopped.settle(wave.id());
  }

  void runTo(BreakpointSite site, @Nullable Focus focus) {
    breakpoints.setDestination(site);
    motion.origin = focus;
    resume(focus);
  }

  void runTo(WorkItem item) {
    breakpoints.setDestination(new BreakpointSite.AtKernelEntry());
    arrivals.await(item);
    resume(null);
  }

  void step(Focus focus, StepKind kind) {
    announcer.noteMasksOf(focus.wave());
    Step starting = new Step(target, inspector, arrivals, focus, kind, motion::release);
    motion.start(focus.wave());
    if (!motion.isFree() && !motion.isUnlocked() && !landmarks.isInThePast()) {
      inspector.census().confineTo(focus.wave());
    }
    landmarks.noteStanding(inspector.wave(focus.wave()));
    landmarks.lookAhead();
    begin(starting);
    if (motion.running && motion.isUnlocked()) {
      target.waves().stream()
          .filter(wave -> !wave.id().equals(focus.wave()))
          .filter(wave -> !wave.hasFaulted() && !stopped.isPending(wave))
          .forEach(wave -> motion.release(wave.id()));
    }
  }

  void showStepsTo(MaskTimelines follower) {
    timelines = follower;
  }

  private void begin(Step starting) {
    motion.step = starting;
    if (timelines != null) {
      timelines.stepBegins(inspector.wave(starting.wave()));
    }
    stopped.release(starting.wave());
    starting.begin().ifPresent(end -> stops.finish(starting, end));
  }

  Landings landingsIn(Reversible reversible) {
    return new Landings(reversible, inspector, breakpoints, arrivals, stopped, landmarks);
  }

  /** Begins a journey in the history, which is planned once all waves are held. */
  void travel(@Nullable WaveId stepping, Supplier<Journey> planned) {
    if (motion.isFree()) {
      motion.holdAll();
    }
    motion.journey = planned.get();
    motion.start(stepping);
  }

  /** Tells where a program is that was running when the debugger came. */
  void announceArrival() {
    loadCode();
    motion.running = true;
    motion.holdAll();
    if (!stops.reportAnyPending()) {
      stops.announce(Announcer.suspended(announcer.ifResident(null)));
    }
  }

  void suspend() {
    if (!hasWork()) {
      return;
    }
    if (motion.journey != null) {
      motion.journey.interrupt();
      return;
    }
    Step interrupted = motion.step;
    motion.holdAll();
    if (interrupted != null) {
      suspendStep(interrupted);
    } else if (!motion.running) {
      stops.announce(Announcer.suspended(announcer.ifResident(announcer.lastFocus())));
    } else if (!stops.reportAnyPending()) {
      Focus focus = announcer.ifResident(motion.alone);
      if (focus == null || !beginLeavingGlue(focus)) {
        stops.announce(Announcer.suspended(focus));
      }
    }
  }

  private void suspendStep(Step interrupted) {
    if (interrupted.isAtBarrier()) {
      stops.finish(interrupted, new Step.End.Interrupted("suspended at a barrier"));
    } else if (target.wave(interrupted.wave()).isEmpty()
        || interrupted.isSuspending()
        || !beginLeavingGlue(interrupted.focus())) {
      stops.finish(interrupted, new Step.End.Interrupted("suspended"));
    }
  }

  private boolean beginLeavingGlue(Focus focus) {
    Optional<Step> leaving = Step.outOfGlue(target, inspector, arrivals, focus, motion::release);
    leaving.ifPresent(this::begin);
    return leaving.isPresent();
  }

  /** Handles at most one event of the target, and returns the program's end if that was it. */
  Optional<ProgramExit> advance() {
    if (motion.journey != null) {
      motion.journey.advance().ifPresent(stops::tell);
      return Optional.empty();
    }
    switch (target.advance().orElse(null)) {
      case null -> events.idle();
      case TargetEvent.Exited(ProgramExit exit) -> {
        return Optional.of(exit);
      }
      case TargetEvent.CodeObjectsChanged _ -> loadCode();
      case TargetEvent.Notice(String message) -> listener.notice(message);
      case TargetEvent.WaveStopped(WaveId wave) -> target.wave(wave).ifPresent(this::waveStopped);
      case TargetEvent.WaveExited(WaveId wave) -> events.waveExited(wave);
    }
    return Optional.empty();
  }

  private void loadCode() {
    if (debugs) {
      inspector.code().update().forEach(listener::notice);
      breakpoints.codeChanged();
    }
  }

  private void waveStopped(Wave wave) {
    Step current = motion.step;
    if (!debugs) {
      breakpoints.checks().update();
      target.resumeAll();
    } else if (current != null && current.wave().equals(wave.id())) {
      if (timelines != null) {
        timelines.stepping(wave);
      }
      events.steppedWaveStopped(current, wave);
    } else {
      events.otherWaveStopped(wave);
    }
  }
}
