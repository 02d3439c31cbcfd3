package org.lanescope.debugger;

import java.time.Duration;
import java.util.List;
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
import org.lanescope.core.Stop;
import org.lanescope.core.TargetEvent;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveState;
import org.lanescope.core.WorkItem;

/**
 * Takes a program from one stop to the next. When a wave stops for the user everything is held,
 * unless non-stop is on. A wave that has a stop of its own meanwhile is reported by the next
 * resume.
 */
final class RunControl {
  /** How often the waves are looked at while no event comes. */
  private static final Duration LOOK_INTERVAL = Duration.ofMillis(200);

  private final ControlledTarget target;
  private final Inspector inspector;
  private final Announcer announcer;
  private final Breakpoints breakpoints;
  private final Arrivals arrivals;
  private final StoppedWaves stopped;
  private final Bystanders bystanders;
  private final Landmarks landmarks;
  private final Supplier<Scheduling> scheduling;
  private final DebuggerListener listener;
  private final boolean stops;

  /** Whether the user waits for a stop. */
  private boolean running;

  /** Whether the program as a whole may run, as it also does during a stop in non-stop mode. */
  private boolean free;

  private @Nullable Step step;
  private @Nullable Journey journey;
  private @Nullable MaskTimelines timelines;

  /** The one wave that was resumed while the others stay held. */
  private @Nullable Focus alone;

  /** The focus that a run to a line began in. */
  private @Nullable Focus origin;

  private long lastLook = System.nanoTime();

  RunControl(
      ControlledTarget target,
      Inspector inspector,
      Breakpoints breakpoints,
      Watchpoints watchpoints,
      Supplier<Scheduling> scheduling,
      DebuggerListener listener,
      boolean stops) {
    this.target = target;
    this.inspector = inspector;
    this.breakpoints = breakpoints;
    this.arrivals = new Arrivals(inspector, breakpoints, watchpoints, listener);
    this.stopped = new StoppedWaves(inspector, breakpoints, watchpoints, arrivals);
    this.announcer = new Announcer(inspector, breakpoints, arrivals, stopped, listener);
    this.bystanders = new Bystanders(target, listener);
    this.landmarks = new Landmarks(target, breakpoints);
    this.scheduling = scheduling;
    this.listener = listener;
    this.stops = stops;
    inspector.census().follow(this::hasWork);
  }

  boolean isRunning() {
    return running;
  }

  boolean hasWork() {
    return running || free;
  }

  void resume(@Nullable Focus focus) {
    Wave wave = focus == null ? null : target.wave(focus.wave()).orElse(null);
    boolean single = free || scheduling.get().locking() == Scheduling.Locking.ON;
    running = true;
    listener.running(null);
    landmarks.lookAhead();
    stopped.reopen(focus == null ? announcer.lastFocus() : focus);
    if (wave == null || wave.hasFaulted() || !single) {
      resumeAll();
    } else if (!stopped.isPending(wave) || !report(wave)) {
      alone = free ? null : focus;
      release(wave.id());
      if (free) {
        reportAnyPending();
      }
    }
  }

  private void resumeAll() {
    if (free) {
      // In non-stop mode these have been on show, and the user resumes them knowingly.
      stopped.pending().stream()
          .filter(wave -> !StoppedWaves.isException(wave))
          .forEach(this::skip);
    }
    if (!reportAnyPending()) {
      stopped.releaseAll();
      arrivals.forgetAll();
      free = true;
      target.resumeAll();
    }
  }

  private void skip(Wave wave) {
    arrivals.accept(wave, arrivals.examine(wave));
    stopped.settle(wave.id());
  }

  private void release(WaveId wave) {
    stopped.release(wave);
    arrivals.forget(wave);
    target.resume(wave);
  }

  void runTo(BreakpointSite site, @Nullable Focus focus) {
    breakpoints.setDestination(site);
    origin = focus;
    resume(focus);
  }

  void runTo(WorkItem item) {
    breakpoints.setDestination(new BreakpointSite.AtKernelEntry());
    arrivals.await(item);
    resume(null);
  }

  void step(Focus focus, StepKind kind) {
    announcer.noteMasksOf(focus.wave());
    Step starting = new Step(target, inspector, arrivals, focus, kind, this::release);
    running = true;
    listener.running(focus.wave());
    if (!free && !isUnlocked() && !landmarks.isInThePast()) {
      inspector.census().confineTo(focus.wave());
    }
    landmarks.noteStanding(inspector.wave(focus.wave()));
    landmarks.lookAhead();
    begin(starting);
    if (running && !free && scheduling.get().locking() == Scheduling.Locking.OFF) {
      target.waves().stream()
          .filter(wave -> !wave.id().equals(focus.wave()))
          .filter(wave -> !wave.hasFaulted() && !stopped.isPending(wave))
          .forEach(wave -> release(wave.id()));
    }
  }

  void showStepsTo(MaskTimelines follower) {
    timelines = follower;
  }

  private void begin(Step starting) {
    step = starting;
    if (timelines != null) {
      timelines.stepBegins(inspector.wave(starting.wave()));
    }
    stopped.release(starting.wave());
    starting.begin().ifPresent(end -> finish(starting, end));
  }

  Landings landingsIn(Reversible reversible) {
    return new Landings(reversible, inspector, breakpoints, arrivals, stopped, landmarks);
  }

  /** Begins a journey in the history, which is planned once all waves are held. */
  void travel(@Nullable WaveId stepping, Supplier<Journey> planned) {
    if (free) {
      holdAll();
    }
    journey = planned.get();
    running = true;
    listener.running(stepping);
  }

  /** Tells where a program is that was running when the debugger came. */
  void announceArrival() {
    loadCode();
    running = true;
    holdAll();
    if (!reportAnyPending()) {
      announce(Announcer.suspended(announcer.ifResident(null)));
    }
  }

  void suspend() {
    if (!hasWork()) {
      return;
    }
    if (journey != null) {
      journey.interrupt();
      return;
    }
    Step interrupted = step;
    holdAll();
    if (interrupted != null) {
      suspendStep(interrupted);
    } else if (!running) {
      announce(Announcer.suspended(announcer.ifResident(announcer.lastFocus())));
    } else if (!reportAnyPending()) {
      Focus focus = announcer.ifResident(alone);
      if (focus == null || !beginLeavingGlue(focus)) {
        announce(Announcer.suspended(focus));
      }
    }
  }

  private void suspendStep(Step interrupted) {
    if (interrupted.isAtBarrier()) {
      finish(interrupted, new Step.End.Interrupted("suspended at a barrier"));
    } else if (target.wave(interrupted.wave()).isEmpty()
        || interrupted.isSuspending()
        || !beginLeavingGlue(interrupted.focus())) {
      finish(interrupted, new Step.End.Interrupted("suspended"));
    }
  }

  private boolean beginLeavingGlue(Focus focus) {
    Optional<Step> leaving = Step.outOfGlue(target, inspector, arrivals, focus, this::release);
    leaving.ifPresent(this::begin);
    return leaving.isPresent();
  }

  /** Handles at most one event of the target, and returns the program's end if that was it. */
  Optional<ProgramExit> advance() {
    if (journey != null) {
      journey.advance().ifPresent(this::tell);
      return Optional.empty();
    }
    switch (target.advance().orElse(null)) {
      case null -> idle();
      case TargetEvent.Exited(ProgramExit exit) -> {
        return Optional.of(exit);
      }
      case TargetEvent.CodeObjectsChanged _ -> loadCode();
      case TargetEvent.Notice(String message) -> listener.notice(message);
      case TargetEvent.WaveStopped(WaveId wave) -> target.wave(wave).ifPresent(this::waveStopped);
      case TargetEvent.WaveExited(WaveId wave) -> waveExited(wave);
    }
    return Optional.empty();
  }

  private void loadCode() {
    if (stops) {
      inspector.code().update().forEach(listener::notice);
      breakpoints.codeChanged();
    }
  }

  private void idle() {
    Step current = step;
    Optional<Announcement> finding = landmarks.reachedFinding();
    if (finding.isPresent()) {
      holdAll();
      announce(finding.get());
    } else if (current != null) {
      current.idle().ifPresent(end -> finish(current, end));
    } else if (System.nanoTime() - lastLook > LOOK_INTERVAL.toNanos()) {
      lastLook = System.nanoTime();
      look();
    }
  }

  private void look() {
    breakpoints.dropEndedWatchpoints();
    Focus single = alone;
    if (!running) {
      bystanders.tellChanges();
    } else if (single != null && isAtBarrier(single.wave())) {
      giveUp("wave " + single.wave() + " waits at a barrier, and scheduler-locking is on", single);
    } else if (free && stopped.isStalled() && !reportAnyPending()) {
      giveUp("no wave can run until a stopped one is resumed", null);
    }
  }

  private boolean isAtBarrier(WaveId id) {
    return target.wave(id).filter(wave -> wave.state() == WaveState.AT_BARRIER).isPresent();
  }

  private void giveUp(String why, @Nullable Focus focus) {
    halt();
    announce(new Announcement(Stop.Cause.SUSPENDED, why, announcer.ifResident(focus)));
  }

  private void waveStopped(Wave wave) {
    Step current = step;
    if (!stops) {
      breakpoints.checks().update();
      target.resumeAll();
    } else if (current != null && current.wave().equals(wave.id())) {
      steppedWaveStopped(current, wave);
    } else if (stopped.isPending(wave)) {
      otherWaveStopped(current, wave);
    }
  }

  private void otherWaveStopped(@Nullable Step current, Wave wave) {
    if (current != null && current.awaits(wave) && !isUnlocked()) {
      catchUp(wave);
    } else if (free && (current != null || !running)) {
      stopQuietly(wave);
    } else if (!report(wave)) {
      release(wave.id());
    }
  }

  private boolean isUnlocked() {
    return !free && scheduling.get().locking() == Scheduling.Locking.OFF;
  }

  private void steppedWaveStopped(Step current, Wave wave) {
    if (timelines != null) {
      timelines.stepping(wave);
    }
    if (current.isAtBarrier() && !free && !isUnlocked()) {
      target.suspendAll();
    }
    if (isAtPlainTrap(wave) || !report(wave)) {
      stopped.release(wave.id());
      current.waveStopped(wave).ifPresent(end -> finish(current, end));
    }
  }

  /** A step passes these, but not findings. */
  private boolean isAtPlainTrap(Wave wave) {
    return Step.isAtTrap(wave) && !arrivals.isAtFinding(wave);
  }

  /** A wave that a step waits for at a barrier passes breakpoints. */
  private void catchUp(Wave wave) {
    if (isAtPlainTrap(wave)) {
      arrivals.pass(wave, arrivals.examine(wave));
      release(wave.id());
    } else if (!report(wave)) {
      release(wave.id());
    }
  }

  /** In non-stop mode a wave stops without taking the user from the one that they look at. */
  private void stopQuietly(Wave wave) {
    if (StoppedWaves.isException(wave)) {
      bystanders.tellException(wave);
      return;
    }
    List<Hit> hits = arrivals.examine(wave);
    if (!Arrivals.stop(hits)) {
      arrivals.accept(wave, hits);
      release(wave.id());
    }
  }

  private void waveExited(WaveId wave) {
    boolean stepped = step != null && step.wave().equals(wave);
    if (stepped || alone != null && alone.wave().equals(wave)) {
      announceEndOf(wave);
    }
  }

  /** There is no stopped wave left to show, so even in non-stop mode the others are held. */
  private void announceEndOf(WaveId wave) {
    holdAll();
    Focus focus = announcer.ifResident(null);
    String description = "wave " + wave + " ended" + (focus == null ? "; no wave is resident" : "");
    announce(new Announcement(Stop.Cause.WAVE_ENDED, description, focus));
  }

  private boolean reportAnyPending() {
    return stopped.pending().stream().anyMatch(this::report);
  }

  /** Deals with the reason for which a wave has stopped, and returns whether that made a stop. */
  private boolean report(Wave wave) {
    if (StoppedWaves.isException(wave)) {
      halt();
      announce(stopped.exception(wave));
      return true;
    }
    List<Hit> hits = arrivals.accept(wave, arrivals.examine(wave));
    stopped.settle(wave.id());
    if (!hits.isEmpty()) {
      announceHit(wave, hits);
    }
    return !hits.isEmpty();
  }

  private void announceHit(Wave wave, List<Hit> hits) {
    halt();
    announce(stopped.hit(wave, hits, step == null ? origin : step.focus(), !free));
  }

  private void finish(Step ended, Step.End end) {
    Wave wave = target.wave(ended.wave()).orElse(null);
    if (wave == null) {
      announceEndOf(ended.wave());
      return;
    }
    stopped.settle(wave.id());
    switch (end) {
      case Step.End.Breakpoint(List<Hit> hits) -> announceHit(wave, hits);
      case Step.End.Interrupted(String description) -> {
        holdAll();
        announce(
            new Announcement(
                Stop.Cause.SUSPENDED, description, announcer.ifResident(ended.focus())));
      }
      case Step.End.Arrived _ -> {
        halt();
        announce(new Announcement(Stop.Cause.STEP, "step", ended.focus()));
      }
    }
  }

  /** Holds what a stop holds. */
  private void halt() {
    if (!free || !scheduling.get().nonStop()) {
      holdAll();
    }
  }

  private void holdAll() {
    free = false;
    target.suspendAll();
  }

  private void announce(Announcement stop) {
    landmarks.note(stop);
    tell(stop);
  }

  private void tell(Announcement stop) {
    running = false;
    journey = null;
    step = null;
    alone = null;
    origin = null;
    bystanders.beginStop();
    announcer.tell(stop, free);
  }
}
