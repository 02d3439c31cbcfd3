package org.lanescope.simulator.schedule;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.lanescope.core.StopReason;
import org.lanescope.core.WaveId;
import org.lanescope.simulator.run.Interpreter;
import org.lanescope.simulator.wave.Flow;
import org.lanescope.simulator.wave.WaveFault;

/**
 * Moves the waves of a dispatch as a record says, and not as the scheduler would. It has its own
 * interpreter, so that what watches the present, such as the checks, sees each instruction once.
 */
public final class Replay {
  private final Scheduler scheduler;
  private final RunningDispatch dispatch;
  private final Interpreter interpreter;

  /** What the debugger has asked of the waves, and why they have stopped. */
  public static final class Controls {
    public static final Controls NONE = new Controls(Map.of());

    private final Map<WaveId, ResidentWave.Control> ofWaves;

    private Controls(Map<WaveId, ResidentWave.Control> ofWaves) {
      this.ofWaves = ofWaves;
    }
  }

  Replay(Scheduler scheduler, RunningDispatch dispatch, Interpreter interpreter) {
    this.scheduler = scheduler;
    this.dispatch = dispatch;
    this.interpreter = interpreter;
  }

  public Interpreter interpreter() {
    return interpreter;
  }

  /** Whether the record is in charge, as it is from {@link #restore} up to {@link #handOver}. */
  public boolean isInCharge() {
    return scheduler.replaying;
  }

  public long now() {
    return (scheduler.replaying ? interpreter : dispatch.interpreter()).clock();
  }

  public long startedWorkgroups() {
    return dispatch.startedWorkgroups();
  }

  /** The number in its grid of a wave's workgroup. */
  public long workgroupOf(WaveId wave) {
    return dispatch.workgroupOf(wave);
  }

  public Optional<ResidentWave> wave(WaveId id) {
    return Optional.ofNullable(dispatch.wave(id));
  }

  /** Copies into arrays that {@code room} gives by their length. */
  public SavedDispatch save(IntFunction<int[]> room) {
    return dispatch.save(room);
  }

  /** Leaves all waves held. */
  public void restore(long moment, SavedDispatch saved) {
    scheduler.replaying = true;
    interpreter.setClock(moment);
    dispatch.restore(saved);
    apply(Controls.NONE);
  }

  /** Says that something other than an instruction has changed the waves. */
  public void noteEdit() {
    dispatch.waves().forEach(wave -> wave.workgroup.unchangedSince = null);
  }

  public Controls controls() {
    return new Controls(
        dispatch.waves().stream()
            .collect(Collectors.toMap(wave -> wave.id, ResidentWave::control)));
  }

  public void apply(Controls controls) {
    for (ResidentWave wave : dispatch.waves()) {
      wave.apply(controls.ofWaves.getOrDefault(wave.id, ResidentWave.Control.HELD));
    }
  }

  /** Makes this moment the present, from which the scheduler goes on. */
  public void handOver() {
    dispatch.interpreter().setClock(now());
    scheduler.takeOver();
  }

  public void startWorkgroups(long total) {
    while (dispatch.startedWorkgroups() < total) {
      List<ResidentWave> started = dispatch.startWorkgroup();
      if (scheduler.allResumed) {
        started.forEach(ResidentWave::release);
      }
    }
  }

  /**
   * Runs a wave for some instructions at most, and does what a barrier, a sleep or its end means.
   * After {@link Flow#BREAKPOINT} the wave passes that breakpoint the next time.
   */
  public Flow run(ResidentWave wave, long budget) {
    long start = now();
    boolean pass = wave.passesBreakpoint;
    wave.workgroup.unchangedSince = null;
    Flow flow = interpreter.run(wave.registers, (int) Math.min(budget, Integer.MAX_VALUE), pass);
    wave.passesBreakpoint = flow == Flow.BREAKPOINT;
    wave.reason = null;
    wave.workgroup.countExecuted(start, now());
    switch (flow) {
      case SLEEP -> serveHostcalls();
      case BARRIER -> {
        wave.workgroup.arrive(wave, now());
        wave.workgroup.openBarrier();
      }
      case END -> {
        dispatch.remove(wave);
        wave.workgroup.openBarrier();
      }
      default -> {
        // Whether the wave stops is for the caller to say.
      }
    }
    return flow;
  }

  private void serveHostcalls() {
    try {
      scheduler.serveHostcalls(dispatch);
    } catch (WaveFault _) {
      // The wave stopped for this the first time too, and the record has it go no further.
    }
  }

  /** Lets a wave show a reason while something looks at it. */
  public void show(ResidentWave wave, StopReason reason, Runnable look) {
    wave.reason = reason;
    look.run();
    wave.reason = null;
  }

  /** Has a held wave stand as after a stop for this reason. */
  public void stand(ResidentWave wave, StopReason reason) {
    if (!wave.atBarrier && wave.fault == null) {
      wave.reason = reason;
      wave.passesBreakpoint = true;
    }
  }

  /** The way to repeat the record as the debugger resumes and steps waves. */
  public Rerun rerun() {
    return new Rerun(this, scheduler);
  }
}
