package org.lanescope.debugger;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.CrashReport;
import org.lanescope.core.Detachable;
import org.lanescope.core.Disassembler;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Recording;
import org.lanescope.core.Reversible;
import org.lanescope.core.Scheduling;
import org.lanescope.core.Stop;
import org.lanescope.core.Target;
import org.lanescope.debugger.triage.Triage;

/**
 * A debugging session. Its breakpoints outlive a run of the program, so that it can be run again.
 */
public final class Debugger implements AutoCloseable {
  private static final int KILLED = 128 + 9;

  private final Disassembler.Provider disassemblers;
  private final DebuggerListener listener;
  private final Breakpoints breakpoints;

  private final Precision precision = new Precision();
  private final RecordingSettings recordingSettings = new RecordingSettings();
  private List<Inspector> processes = List.of();
  private Scheduling scheduling = Scheduling.DEFAULT;
  private long recordedStops;
  private @Nullable Inspector inspector;
  private @Nullable Execution execution;
  private @Nullable String recordingKind;

  public Debugger(Disassembler.Provider disassemblers, DebuggerListener listener) {
    this.disassemblers = disassemblers;
    this.listener = listener;
    this.breakpoints = new Breakpoints(listener);
  }

  /**
   * Takes over a target, which stays held, in place of any other.
   *
   * @param stops false for a plain run, in which a fault ends the program
   */
  public void attach(ControlledTarget target, boolean stops) {
    takeOver(List.of(target));
    Watchpoints watchpoints = new Watchpoints(target, inspector());
    breakpoints.attach(target, inspector().code(), watchpoints);
    precision.attach(target, listener);
    var control =
        new RunControl(
            target, inspector(), breakpoints, watchpoints, this::scheduling, listener, stops);
    execution = new Execution(target, inspector(), watchpoints, control, listener);
    recordingSettings.attach(stops && target instanceof Reversible reversible ? reversible : null);
  }

  /**
   * Takes over targets that can only be read. {@link #begin} then tells of the first one's stop.
   */
  public void open(Recording.Opened recording) {
    takeOver(recording.processes());
    recordingKind = recording.kind();
    recording.remarks().forEach(listener::notice);
    processes.stream()
        .flatMap(process -> process.code().update().stream())
        .distinct()
        .forEach(listener::notice);
    browse();
  }

  private void takeOver(List<Target> targets) {
    close();
    processes = targets.stream().map(target -> Inspector.of(target, disassemblers)).toList();
    inspector = processes.getFirst();
  }

  private void browse() {
    breakpoints.browse(inspector().code(), "Nothing runs in " + recordingKind + ".");
  }

  /** The one that runs, or those of a recording. */
  public List<Inspector> processes() {
    return processes;
  }

  /** Turns to another process of a recording, counting from 0, and tells of its stop. */
  public void selectProcess(int index) {
    if (index < 0 || index >= processes.size()) {
      throw new LanescopeException(
          "There is no such process: the session has " + processes.size() + ".");
    }
    if (execution == null) {
      inspector = processes.get(index);
      browse();
      begin();
    }
  }

  /** What went wrong, in all processes together. */
  public CrashReport triage() {
    return Triage.of(heldProcesses());
  }

  /** The processes, for what needs them to stand still. */
  public List<Inspector> heldProcesses() {
    if (!isAlive()) {
      throw notRunning();
    }
    if (execution != null) {
      execution.requireAllHeld();
    }
    return processes;
  }

  /** Lets a new program run, or reports where an attached or a recorded one is. */
  public void begin() {
    if (execution != null) {
      if (wasAttached()) {
        execution.control().announceArrival();
      } else {
        execution.resume();
      }
      return;
    }
    Stop stop = new Culprits(inspector()).recordedStop(++recordedStops);
    Focus focus = stop.focus();
    inspector().maskHistory().record(stop.number(), focus == null ? null : focus.wave());
    listener.stopped(stop);
  }

  /** What is open, such as "a core file", if it can only be read. */
  public Optional<String> readOnlyKind() {
    return Optional.ofNullable(recordingKind);
  }

  public Precision precision() {
    return precision;
  }

  public Checks checks() {
    return breakpoints.checks();
  }

  public Breakpoints breakpoints() {
    return breakpoints;
  }

  /** Whether there is a program that has not ended, or an open recording. */
  public boolean isAlive() {
    return inspector != null;
  }

  /** Whether the program has been resumed or stepped, and no stop has been told since. */
  public boolean isRunning() {
    return execution != null && execution.control().isRunning();
  }

  /** Whether to call {@link #advance}: while it runs, and during a stop in non-stop mode. */
  public boolean hasWork() {
    return execution != null && execution.control().hasWork();
  }

  public Scheduling scheduling() {
    return scheduling;
  }

  /** It outlives a run. Turning non-stop off during a stop holds the waves that still run. */
  public void schedule(Scheduling wanted) {
    scheduling = wanted;
    listener.schedulingChanged(wanted);
    if (!wanted.nonStop() && hasWork() && !isRunning()) {
      execution().suspend();
    }
  }

  public Execution execution() {
    if (execution == null) {
      throw recordingKind == null
          ? notRunning()
          : new LanescopeException(
              "This is " + recordingKind + ", which can be neither run nor changed.");
    }
    return execution;
  }

  public RecordingSettings recording() {
    return recordingSettings;
  }

  public Past past() {
    if (recordingKind != null) {
      throw new LanescopeException(
          "This is %s, which holds one moment and no history. To go back, debug the program on the simulator (--target simulator)."
              .formatted(recordingKind));
    }
    return execution().past();
  }

  public Inspector inspector() {
    if (inspector == null) {
      throw notRunning();
    }
    return inspector;
  }

  private static LanescopeException notRunning() {
    return new LanescopeException("The program is not running.");
  }

  /** Lets a running program go on for some milliseconds at most. */
  public void advance() {
    execution().control().advance().ifPresent(this::ended);
  }

  /** Kills the program or closes the recording, if there is one, and reports its end. */
  public void kill() {
    detachable().ifPresent(Detachable::kill);
    if (isAlive()) {
      ended(new ProgramExit(execution == null ? 0 : KILLED, null));
    }
  }

  /** Whether the program ran before the debugger came, and so runs on when this is closed. */
  public boolean wasAttached() {
    return detachable().filter(Detachable::wasAttached).isPresent();
  }

  /** Lets the program run on alone, and reports that as its end. */
  public void detach() {
    execution();
    detachable()
        .orElseThrow(
            () ->
                new LanescopeException(
                    "The simulator is part of Lanescope, so its program cannot run on alone."
                        + " Continue it, or kill it."))
        .detach();
    ended(new ProgramExit(0, "Lanescope has detached, and the program runs on."));
  }

  /** Ends the session: a program that was attached to runs on, and any other is killed. */
  public void leave() {
    if (wasAttached()) {
      detach();
    } else {
      kill();
    }
  }

  private Optional<Detachable> detachable() {
    return inspector != null && inspector.target() instanceof Detachable target
        ? Optional.of(target)
        : Optional.empty();
  }

  private void ended(ProgramExit exit) {
    checks().update();
    if (exit.status() != KILLED) {
      breakpoints.neverSet().forEach(listener::notice);
    }
    close();
    listener.exited(exit);
  }

  @Override
  public void close() {
    if (inspector != null) {
      List<Inspector> ending = processes;
      processes = List.of();
      inspector = null;
      execution = null;
      recordingKind = null;
      breakpoints.detach();
      precision.detach();
      recordingSettings.attach(null);
      ending.forEach(process -> process.target().close());
    }
  }
}
