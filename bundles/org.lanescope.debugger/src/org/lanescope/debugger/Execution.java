package org.lanescope.debugger;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.CoreWriting;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Register;
import org.lanescope.core.StepKind;
import org.lanescope.core.Stop;
import org.lanescope.core.StopReason;
import org.lanescope.core.TargetEvent;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;

/**
 * Runs, steps and stops one program. When a wave stops for the user, everything is held.
 *
 * <p>All waves at one breakpoint make one stop. A wave that met another breakpoint or a fault while
 * the rest were being held is reported by the next resume, before anything runs.
 */
public final class Execution {
  private final ControlledTarget target;
  private final Inspector inspector;
  private final Culprits culprits;
  private final Breakpoints breakpoints;
  private final Watchpoints watchpoints;
  private final DebuggerListener listener;
  private final boolean stops;
  private final Set<WaveId> reported = new HashSet<>();
  private boolean running;
  private @Nullable Step step;
  private long stopCount;

  Execution(
      ControlledTarget target,
      Inspector inspector,
      Breakpoints breakpoints,
      Watchpoints watchpoints,
      DebuggerListener listener,
      boolean stops) {
    this.target = target;
    this.inspector = inspector;
    this.culprits = new Culprits(inspector);
    this.breakpoints = breakpoints;
    this.watchpoints = watchpoints;
    this.listener = listener;
    this.stops = stops;
  }

  boolean isRunning() {
    return running;
  }

  public void resume() {
    requireHeld();
    running = true;
    listener.running(null);
    for (Wave wave : target.waves()) {
      if (!reported.contains(wave.id()) && reportOwnStop(wave)) {
        return;
      }
    }
    reported.clear();
    inspector.stacks().forgetSteps();
    target.resumeAll();
  }

  /** Steps the focused wave while the others are held. */
  public void step(Focus focus, StepKind kind) {
    requireHeld();
    Wave wave = inspector.wave(focus.wave());
    if (wave.hasFaulted()) {
      throw new LanescopeException(
          "Wave "
              + wave.id()
              + " cannot be stepped, as it has faulted. Resuming ends the program.");
    }
    inspector.maskHistory().record(stopCount, wave.id());
    Step starting = new Step(target, inspector, breakpoints, focus, kind);
    running = true;
    step = starting;
    listener.running(wave.id());
    starting.begin().ifPresent(end -> finish(starting, end));
  }

  /** Tells where a program is that was running when the debugger came. */
  void announceArrival() {
    loadCode();
    running = true;
    target.suspendAll();
    if (!reportAnyOwnStop()) {
      announceSuspended(culprits.anyFocus());
    }
  }

  public void suspend() {
    if (!running) {
      return;
    }
    Step interrupted = step;
    target.suspendAll();
    if (interrupted != null) {
      suspendStep(interrupted);
    } else if (!reportAnyOwnStop()) {
      Focus focus = culprits.anyFocus();
      if (focus == null || !beginLeavingGlue(focus)) {
        announceSuspended(focus);
      }
    }
  }

  private void suspendStep(Step interrupted) {
    Wave wave = target.wave(interrupted.wave()).orElse(null);
    if (interrupted.isAtBarrier()) {
      finish(interrupted, new Step.End.Interrupted("suspended at a barrier"));
    } else if (wave == null
        || interrupted.isSuspending()
        || !beginLeavingGlue(new Focus(wave.id(), interrupted.laneIn(wave), 0))) {
      finish(interrupted, new Step.End.Interrupted("suspended"));
    }
  }

  private boolean beginLeavingGlue(Focus focus) {
    Optional<Step> leaving = Step.outOfGlue(target, inspector, breakpoints, focus);
    leaving.ifPresent(
        started -> {
          step = started;
          started.begin().ifPresent(end -> finish(started, end));
        });
    return leaving.isPresent();
  }

  private boolean reportAnyOwnStop() {
    return target.waves().stream().anyMatch(this::reportOwnStop);
  }

  private void announceSuspended(@Nullable Focus focus) {
    announce(
        Stop.Cause.SUSPENDED,
        focus == null ? "suspended in host code; no wave is resident" : "suspended",
        focus,
        List.of());
  }

  public void writeRegister(WaveLane lane, Register register, long value) {
    requireHeld();
    inspector.requireRegister(inspector.wave(lane), register);
    if (register.isVector()) {
      target.writeVector(lane, register, (int) value);
    } else {
      target.writeScalar(lane.wave(), register, value);
    }
    if (register.equals(Register.PC)) {
      inspector.stacks().forgetCalls(lane.wave());
    }
  }

  public void writeMemory(@Nullable WaveLane scope, Address start, byte[] bytes) {
    requireHeld();
    target.writeMemory(scope, start, bytes);
    inspector.code().written(start, bytes.length);
    watchpoints.refresh();
  }

  public void writeCore(Path file) {
    requireHeld();
    if (!(target instanceof CoreWriting writer)) {
      throw new LanescopeException("This target cannot write a core file.");
    }
    writer.writeCore(file);
  }

  /** Handles at most one event of the target, and returns the program's end if that was it. */
  Optional<ProgramExit> advance() {
    switch (target.advance().orElse(null)) {
      case null -> idle();
      case TargetEvent.Exited(ProgramExit exit) -> {
        return Optional.of(exit);
      }
      case TargetEvent.CodeObjectsChanged _ -> loadCode();
      case TargetEvent.Notice(String message) -> listener.notice(message);
      case TargetEvent.WaveStopped(WaveId wave) -> waveStopped(inspector.wave(wave));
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
    if (current != null) {
      current.idle().ifPresent(end -> finish(current, end));
    }
  }

  private void waveStopped(Wave wave) {
    Step current = step;
    if (current != null && !isException(wave) && watchpoints.concern(wave)) {
      reportWatch(wave);
    } else if (current != null) {
      current.waveStopped(wave).ifPresent(end -> finish(current, end));
    } else if (!stops) {
      target.resumeAll();
    } else if (!reportOwnStop(wave)) {
      target.resume(wave.id());
    }
  }

  private void waveExited(WaveId wave) {
    if (step != null && step.wave().equals(wave)) {
      finish(step, new Step.End.WaveEnded());
    }
  }

  /**
   * Stops for the wave's exception, watchpoint or breakpoint, if it has one that the user should
   * see.
   */
  private boolean reportOwnStop(Wave wave) {
    if (isException(wave)) {
      reportException(wave);
      return true;
    }
    if (watchpoints.concern(wave)) {
      reportWatch(wave);
      return true;
    }
    Optional<Breakpoints.Hit> hit =
        wave.reasons().contains(StopReason.BREAKPOINT) ? breakpoints.hitBy(wave) : Optional.empty();
    hit.ifPresent(found -> reportHit(wave, found, Inspector.firstActiveLane(wave)));
    return hit.isPresent();
  }

  static boolean isException(Wave wave) {
    return wave.hasFaulted() || wave.reasons().contains(StopReason.DEBUG_TRAP);
  }

  private void reportException(Wave wave) {
    target.suspendAll();
    markReported(
        other ->
            other.hasFaulted() && wave.hasFaulted()
                || isException(other) && other.pc().equals(wave.pc()));
    announce(Stop.Cause.EXCEPTION, Culprits.describe(wave), culprits.focusOn(wave), List.of());
  }

  private void reportHit(Wave wave, Breakpoints.Hit hit, int lane) {
    target.suspendAll();
    for (Wave alike :
        markReported(
            other ->
                other.id().equals(wave.id())
                    || other.reasons().contains(StopReason.BREAKPOINT)
                        && other.pc().equals(wave.pc()))) {
      inspector.stacks().hideFrames(alike, hit.hiddenFrames());
    }
    breakpoints.count(hit.ids(), wave);
    String ids = hit.ids().stream().map(String::valueOf).collect(Collectors.joining(", "));
    announce(
        hit.atKernelEntry() ? Stop.Cause.KERNEL_ENTRY : Stop.Cause.BREAKPOINT,
        hit.atKernelEntry() ? "kernel entry" : "breakpoint " + ids,
        new Focus(wave.id(), lane, 0),
        hit.ids());
  }

  private void reportWatch(Wave wave) {
    target.suspendAll();
    Watchpoints.Hit hit = watchpoints.take(wave, inspector.code());
    markReported(
        other ->
            !isException(other)
                && other.reasons().contains(StopReason.WATCHPOINT)
                && other.pc().equals(wave.pc()));
    breakpoints.count(hit.ids(), wave);
    announce(Stop.Cause.WATCHPOINT, hit.description(), inspector.focusOn(wave), hit.ids());
  }

  private List<Wave> markReported(Predicate<Wave> partOfStop) {
    List<Wave> waves = target.waves().stream().filter(partOfStop).toList();
    waves.forEach(wave -> reported.add(wave.id()));
    return waves;
  }

  private void finish(Step ended, Step.End end) {
    target.suspendAll();
    Wave wave = target.wave(ended.wave()).orElse(null);
    if (end instanceof Step.End.Exception(Wave culprit)) {
      reportException(culprit);
    } else if (wave == null) {
      Focus focus = culprits.anyFocus();
      announce(
          Stop.Cause.WAVE_ENDED,
          "wave " + ended.wave() + " ended" + (focus == null ? "; no wave is resident" : ""),
          focus,
          List.of());
    } else if (end instanceof Step.End.Breakpoint(Breakpoints.Hit hit)) {
      reportHit(wave, hit, ended.laneIn(wave));
    } else {
      Focus focus = new Focus(wave.id(), ended.laneIn(wave), 0);
      if (end instanceof Step.End.Interrupted(String description)) {
        announce(
            Stop.Cause.SUSPENDED,
            description,
            focus.withFrame(inspector.stacks().firstUserFrame(wave)),
            List.of());
      } else {
        announce(Stop.Cause.STEP, "step", focus, List.of());
      }
    }
  }

  private void announce(
      Stop.Cause cause, String description, @Nullable Focus focus, List<Integer> hit) {
    running = false;
    step = null;
    inspector.maskHistory().record(++stopCount, focus == null ? null : focus.wave());
    listener.stopped(new Stop(stopCount, cause, description, focus, hit));
  }

  private void requireHeld() {
    if (running) {
      throw new LanescopeException("The program is running. Suspend it first.");
    }
  }
}
