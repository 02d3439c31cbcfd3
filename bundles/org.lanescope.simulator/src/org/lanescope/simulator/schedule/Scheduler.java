package org.lanescope.simulator.schedule;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.DispatchProgress;
import org.lanescope.core.Fault;
import org.lanescope.core.LaneMask;
import org.lanescope.core.StopReason;
import org.lanescope.core.TargetEvent;
import org.lanescope.core.WaveId;
import org.lanescope.simulator.device.DeviceException;
import org.lanescope.simulator.device.FaultReport;
import org.lanescope.simulator.launch.Launch;
import org.lanescope.simulator.memory.LocalMemory;
import org.lanescope.simulator.run.Interpreter;
import org.lanescope.simulator.wave.Flow;
import org.lanescope.simulator.wave.WaveFault;

/**
 * Gives the waves that may run turns in a ring. A turn is never cut short from outside, so the
 * order of all instructions is the same however the turns are spread over time.
 */
public final class Scheduler {
  static final int TURN_INSTRUCTIONS = 2048;

  /**
   * What the other waves execute between one's stop and the suspension: each, and all together.
   * Waves on the same path are at most a turn apart, so however many there are, each gets two turns
   * to arrive.
   */
  private static final int RUN_ON_EACH = 16 * TURN_INSTRUCTIONS;

  private static final int RUN_ON_TOTAL = 512 * TURN_INSTRUCTIONS;

  private final Consumer<TargetEvent> events;
  private final ToIntFunction<long[]> printf;
  private final Deque<ResidentWave> ready = new ArrayDeque<>();
  private @Nullable RunningDispatch running;
  private @Nullable FaultReport resumedFault;
  private long nextWaveId = 1;
  private final Shifts shifts = new Shifts(this, ready);
  private Journal journal = Journal.NONE;

  boolean allResumed;

  /** Whether the dispatch is at a moment that a {@link Replay} has put it to. */
  boolean replaying;

  public Scheduler(Consumer<TargetEvent> events, ToIntFunction<long[]> printf) {
    this.events = events;
    this.printf = printf;
  }

  public void tell(Journal newJournal) {
    journal = newJournal;
  }

  /** The means to replay the dispatch, if there is one. */
  public Optional<Replay> replayOn(Interpreter own) {
    return Optional.ofNullable(running).map(dispatch -> new Replay(this, dispatch, own));
  }

  /** The number in its grid of a wave's workgroup. */
  public long workgroupOf(WaveId wave) {
    return running == null ? -1 : running.workgroupOf(wave);
  }

  public Optional<LocalMemory> ldsOf(WaveId wave) {
    return running == null ? Optional.empty() : running.ldsOf(wave);
  }

  public Optional<Launch> launch() {
    return Optional.ofNullable(running)
        .filter(dispatch -> !dispatch.isFinished())
        .map(RunningDispatch::launch);
  }

  public long startedWorkgroups() {
    return running == null ? 0 : running.startedWorkgroups();
  }

  /** By rising id. */
  public Collection<ResidentWave> waves() {
    return running == null ? List.of() : Collections.unmodifiableCollection(running.waves());
  }

  public Optional<ResidentWave> wave(WaveId id) {
    return Optional.ofNullable(running == null ? null : running.wave(id));
  }

  public Optional<DispatchProgress> progress() {
    return Optional.ofNullable(running).map(RunningDispatch::progress);
  }

  /** Whether the host program may go on: nothing is held, and no kernel runs. */
  public boolean isHostsTurn() {
    return allResumed && running == null;
  }

  /** Promises that {@link #runShift} is tried before each turn. */
  public void preferShifts() {
    shifts.prefer();
  }

  public void start(Launch launch, Interpreter interpreter) {
    if (running != null) {
      throw new IllegalStateException("A dispatch is already running.");
    }
    running = new RunningDispatch(launch, interpreter, nextWaveId);
    journal.dispatchStarted();
    shifts.start(running);
  }

  /** Ends the dispatch, if there is one, with whatever waves it still has. */
  public void endDispatch() {
    waves().forEach(this::reportEnd);
    if (running != null) {
      journal.dispatchEnded();
      nextWaveId = running.nextWaveId();
      running.launch().release();
    }
    running = null;
    replaying = false;
    ready.clear();
  }

  public void resumeAll() {
    allResumed = true;
    waves().forEach(this::release);
    if (!replaying) {
      goOnWithDispatch();
    }
  }

  /** Goes on from where a replay has left the waves. */
  void takeOver() {
    replaying = false;
    ready.clear();
    for (ResidentWave wave : waves()) {
      if (wave.stepMade && !wave.atBarrier) {
        stop(wave, StopReason.SINGLE_STEP);
      } else if (wave.canRun()) {
        ready.add(wave);
      }
    }
    goOnWithDispatch();
  }

  /** A replay has no use for the ring. */
  void forgetReady() {
    ready.clear();
  }

  /** A dispatch whose last wave was stepped to its end keeps its history until all is resumed. */
  private void goOnWithDispatch() {
    startWorkgroups();
    if (allResumed && running != null && running.isFinished()) {
      endDispatch();
    }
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
    boolean runOn = !replaying && shouldRunOn();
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

  /** After a watched write or a finding, memory should stay as it is. */
  boolean shouldRunOn() {
    return allResumed
        && waves().stream().anyMatch(wave -> wave.reason != null)
        && waves().stream().noneMatch(this::isAtAccess);
  }

  private boolean isAtAccess(ResidentWave wave) {
    return wave.reason == StopReason.WATCHPOINT
        || wave.reason == StopReason.BREAKPOINT
            && running != null
            && running.interpreter().isHeldByMonitor(wave.registers);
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
    long start = dispatch.interpreter().clock();
    wave.workgroup.unchangedSince = null;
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
    journal.turnEnded(wave.id, start);
    return true;
  }

  /**
   * Runs workgroups on several threads, in no fixed order, or says that now is no time for that.
   * Afterwards everything is as it might have been after turns.
   */
  public boolean runShift(int threads, BooleanSupplier timeIsUp) {
    return running != null && allResumed && shifts.run(running, threads, timeIsUp);
  }

  void warnOfBarrier(Workgroup group, RunningDispatch dispatch) {
    Optional<String> warning = dispatch.barrierWarning(group);
    if (warning.isPresent()) {
      events.accept(new TargetEvent.Notice(warning.get()));
    }
  }

  private Flow execute(ResidentWave wave, RunningDispatch dispatch) {
    Flow unfollowed = wave.unfollowed;
    if (unfollowed != null) {
      wave.unfollowed = null;
      return unfollowed;
    }
    Interpreter interpreter = dispatch.interpreter();
    int budget = wave.stepping ? 1 : (int) Math.min(TURN_INSTRUCTIONS, wave.allowance);
    boolean passBreakpoint = wave.stepping || wave.passesBreakpoint;
    wave.passesBreakpoint = false;
    long start = interpreter.clock();
    Flow flow = interpreter.run(wave.registers, budget, passBreakpoint);
    wave.allowance -= interpreter.clock() - start;
    wave.workgroup.countExecuted(start, interpreter.clock());
    warnOfBarrier(wave.workgroup, dispatch);
    return flow;
  }

  private void follow(Flow flow, ResidentWave wave, RunningDispatch dispatch) {
    switch (flow) {
      case CONTINUE -> goOn(wave);
      case SLEEP -> {
        shifts.postpone(dispatch);
        // It may wait for a workgroup for which a shift has left room.
        startWorkgroups();
        serveHostcalls(dispatch);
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

  void serveHostcalls(RunningDispatch dispatch) {
    dispatch.launch().serveHostcalls(printf, journal);
  }

  void goOn(ResidentWave wave) {
    if (wave.stepping) {
      stop(wave, StopReason.SINGLE_STEP);
    } else if (wave.canRun()) {
      ready.add(wave);
    }
  }

  void stop(ResidentWave wave, StopReason reason) {
    wave.hold();
    wave.reason = reason;
    wave.passesBreakpoint = reason == StopReason.BREAKPOINT || reason == StopReason.SINGLE_STEP;
    events.accept(new TargetEvent.WaveStopped(wave.id));
  }

  /** A workgroup that has some of its turn left goes on at once, while it is in the CPU's cache. */
  private void openBarrier(Workgroup group) {
    if (!group.openBarrier()) {
      return;
    }
    int waiting = ready.size();
    group.waves().forEach(this::goOn);
    if (!group.mustYield()) {
      for (int joined = ready.size() - waiting; joined > 0; joined--) {
        ready.addFirst(ready.removeLast());
      }
    }
  }

  private void end(ResidentWave wave, RunningDispatch dispatch) {
    dispatch.remove(wave);
    reportEnd(wave);
    openBarrier(wave.workgroup);
    goOnWithDispatch();
  }

  void reportEnd(ResidentWave wave) {
    if (wave.watched) {
      events.accept(new TargetEvent.WaveExited(wave.id));
    }
  }

  void startWorkgroups() {
    RunningDispatch dispatch = running;
    while (allResumed && dispatch != null && dispatch.canStartWorkgroup()) {
      startWorkgroup(dispatch);
    }
  }

  void startWorkgroup(RunningDispatch dispatch) {
    dispatch.startWorkgroup().forEach(this::release);
    journal.workgroupsStarted(dispatch.startedWorkgroups());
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
    int allowance = Math.clamp(RUN_ON_TOTAL / waves().size(), 2 * TURN_INSTRUCTIONS, RUN_ON_EACH);
    waves().forEach(wave -> wave.allowance = allowance);
    while (!ready.isEmpty()) {
      runTurn();
    }
  }
}
