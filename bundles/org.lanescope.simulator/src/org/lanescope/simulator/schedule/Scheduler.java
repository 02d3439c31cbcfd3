package org.lanescope.simulator.schedule;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Fault;
import org.lanescope.core.LaneMask;
import org.lanescope.core.StopReason;
import org.lanescope.core.TargetEvent;
import org.lanescope.core.WaveId;
import org.lanescope.simulator.device.DeviceException;
import org.lanescope.simulator.device.FaultReport;
import org.lanescope.simulator.launch.Launch;
import org.lanescope.simulator.run.Interpreter;
import org.lanescope.simulator.wave.Flow;
import org.lanescope.simulator.wave.WaveFault;

/**
 * Gives the waves that may run turns in a ring. A turn is never cut short from outside, so the
 * order of all instructions is the same however the turns are spread over time.
 */
public final class Scheduler {
  private static final int TURN_INSTRUCTIONS = 2048;

  /**
   * What the other waves execute between one's stop and the suspension: each, and all together.
   * Waves on the same path are at most a turn apart, so up to 256 of them get two turns to arrive.
   */
  private static final int RUN_ON_EACH = 16 * TURN_INSTRUCTIONS;

  private static final int RUN_ON_TOTAL = 512 * TURN_INSTRUCTIONS;

  private final Consumer<TargetEvent> events;
  private final ToIntFunction<long[]> printf;
  private final Deque<ResidentWave> ready = new ArrayDeque<>();
  private @Nullable RunningDispatch running;
  private @Nullable FaultReport resumedFault;
  private boolean allResumed;
  private long nextWaveId = 1;

  public Scheduler(Consumer<TargetEvent> events, ToIntFunction<long[]> printf) {
    this.events = events;
    this.printf = printf;
  }

  public Optional<Launch> launch() {
    return Optional.ofNullable(running).map(RunningDispatch::launch);
  }

  /** By rising id. */
  public Collection<ResidentWave> waves() {
    return running == null ? List.of() : Collections.unmodifiableCollection(running.waves());
  }

  public Optional<ResidentWave> wave(WaveId id) {
    return Optional.ofNullable(running == null ? null : running.wave(id));
  }

  /** Whether the host program may go on: nothing is held, and no kernel runs. */
  public boolean isHostsTurn() {
    return allResumed && running == null;
  }

  public void start(Launch launch, Interpreter interpreter) {
    if (running != null) {
      throw new IllegalStateException("A dispatch is already running.");
    }
    running = new RunningDispatch(launch, interpreter);
    startWorkgroups();
  }

  /** Ends the dispatch, if there is one, with whatever waves it still has. */
  public void endDispatch() {
    waves().forEach(this::reportEnd);
    launch().ifPresent(Launch::release);
    running = null;
    ready.clear();
  }

  public void resumeAll() {
    allResumed = true;
    waves().forEach(this::release);
    startWorkgroups();
  }

  public void resume(ResidentWave wave) {
    wave.watched = true;
    release(wave);
  }

  public void step(ResidentWave wave) {
    wave.stepping = true;
    resume(wave);
  }

  public void suspendAll() {
    // After a watched write, memory should stay as the writer left it.
    boolean runOn =
        allResumed
            && waves().stream().anyMatch(wave -> wave.reason != null)
            && waves().stream().noneMatch(wave -> wave.reason == StopReason.WATCHPOINT);
    allResumed = false;
    // With no stop to catch up with, running on could only end the waves that the user wants to
    // see.
    if (runOn) {
      runOnBriefly();
    }
    resumedFault = null;
    waves().forEach(ResidentWave::hold);
    ready.clear();
  }

  /** If a faulted wave has been resumed: ends the dispatch, frees the host, and gives the fault. */
  public Optional<FaultReport> takeResumedFault() {
    FaultReport report = resumedFault;
    if (report != null) {
      resumedFault = null;
      endDispatch();
      allResumed = true;
    }
    return Optional.ofNullable(report);
  }

  /** Gives the next wave its turn, or says that none can run. */
  public boolean runTurn() {
    ResidentWave wave = ready.poll();
    RunningDispatch dispatch = running;
    if (wave == null || dispatch == null) {
      return false;
    }
    try {
      follow(execute(wave, dispatch), wave, dispatch);
    } catch (WaveFault e) {
      wave.fault = e.toFault(wave.registers.size());
      stop(wave, e.reason());
    } catch (DeviceException e) {
      events.accept(new TargetEvent.Notice(e.getMessage()));
      wave.fault =
          new Fault(
              "access for which the simulator has no memory left",
              new LaneMask(wave.registers.exec(), wave.registers.size()));
      stop(wave, StopReason.MEMORY_VIOLATION);
    }
    return true;
  }

  private Flow execute(ResidentWave wave, RunningDispatch dispatch) {
    Interpreter interpreter = dispatch.interpreter();
    int budget = wave.stepping ? 1 : (int) Math.min(TURN_INSTRUCTIONS, wave.allowance);
    boolean passBreakpoint = wave.stepping || wave.passesBreakpoint;
    wave.passesBreakpoint = false;
    long start = interpreter.clock();
    Flow flow = interpreter.run(wave.registers, budget, passBreakpoint);
    long executed = interpreter.clock() - start;
    wave.allowance -= executed;
    wave.workgroup.countExecuted(executed);
    dispatch.barrierWarning(wave.workgroup).map(TargetEvent.Notice::new).ifPresent(events);
    return flow;
  }

  private void follow(Flow flow, ResidentWave wave, RunningDispatch dispatch) {
    switch (flow) {
      case CONTINUE -> goOn(wave);
      case SLEEP -> {
        dispatch.launch().serveHostcalls(printf);
        goOn(wave);
      }
      case BARRIER -> {
        wave.workgroup.arrive(wave, dispatch.interpreter().clock());
        openBarrier(wave.workgroup);
      }
      case BREAKPOINT -> stop(wave, StopReason.BREAKPOINT);
      case WATCHPOINT -> stop(wave, StopReason.WATCHPOINT);
      case DEBUG_TRAP -> stop(wave, StopReason.DEBUG_TRAP);
      case END -> end(wave, dispatch);
    }
  }

  private void goOn(ResidentWave wave) {
    if (wave.stepping) {
      stop(wave, StopReason.SINGLE_STEP);
    } else if (wave.canRun()) {
      ready.add(wave);
    }
  }

  private void stop(ResidentWave wave, StopReason reason) {
    wave.hold();
    wave.reason = reason;
    wave.passesBreakpoint = reason == StopReason.BREAKPOINT || reason == StopReason.SINGLE_STEP;
    events.accept(new TargetEvent.WaveStopped(wave.id));
  }

  private void openBarrier(Workgroup group) {
    if (group.openBarrier()) {
      group.waves().forEach(this::goOn);
    }
  }

  private void end(ResidentWave wave, RunningDispatch dispatch) {
    dispatch.remove(wave);
    reportEnd(wave);
    openBarrier(wave.workgroup);
    startWorkgroups();
    if (dispatch.isFinished()) {
      endDispatch();
    }
  }

  private void reportEnd(ResidentWave wave) {
    if (wave.watched) {
      events.accept(new TargetEvent.WaveExited(wave.id));
    }
  }

  private void startWorkgroups() {
    RunningDispatch dispatch = running;
    while (allResumed && dispatch != null && dispatch.canStartWorkgroup()) {
      List<ResidentWave> started = dispatch.startWorkgroup(nextWaveId);
      nextWaveId += started.size();
      started.forEach(this::release);
    }
  }

  private void release(ResidentWave wave) {
    if (wave.fault != null) {
      if (resumedFault == null && running != null) {
        resumedFault = running.faultReport(wave).orElse(null);
      }
    } else if (!wave.released) {
      wave.release();
      if (wave.canRun()) {
        ready.add(wave);
      }
    }
  }

  private void runOnBriefly() {
    int allowance = Math.clamp(RUN_ON_TOTAL / waves().size(), 1, RUN_ON_EACH);
    waves().forEach(wave -> wave.allowance = allowance);
    while (!ready.isEmpty()) {
      runTurn();
    }
  }
}
