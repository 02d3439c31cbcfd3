package org.lanescope.debugger;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.Disassembler;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Recording;
import org.lanescope.core.Stop;
import org.lanescope.core.Target;
import org.lanescope.debugger.code.LoadedCode;

/**
 * A debugging session. Its breakpoints outlive a run of the program, so that it can be run again.
 */
public final class Debugger implements AutoCloseable {
  private static final int KILLED = 128 + 9;

  private final Disassembler.Provider disassemblers;
  private final DebuggerListener listener;
  private final Breakpoints breakpoints;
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
    Inspector taken = takeOver(target);
    breakpoints.attach(target, taken.code());
    execution = new Execution(target, taken, breakpoints, listener, stops);
  }

  /** Takes over a target that can only be read. {@link #begin} then tells of its one stop. */
  public void open(Recording.Opened recording) {
    LoadedCode code = takeOver(recording.target()).code();
    recordingKind = recording.kind();
    recording.remarks().forEach(listener::notice);
    code.update().forEach(listener::notice);
    breakpoints.browse(code, "Nothing runs in " + recording.kind() + ".");
  }

  private Inspector takeOver(Target target) {
    close();
    Disassembler.Provider withFallback =
        (architecture, waveSize) ->
            disassemblers
                .of(architecture, waveSize)
                .or(
                    () ->
                        target instanceof Disassembler.Provider own
                            ? own.of(architecture, waveSize)
                            : Optional.empty());
    inspector = new Inspector(target, new LoadedCode(target, withFallback));
    return inspector;
  }

  /** Lets a new program run, or reports the stop that a recording holds. */
  public void begin() {
    if (execution != null) {
      execution.resume();
      return;
    }
    Stop stop = new Culprits(inspector()).recordedStop();
    Focus focus = stop.focus();
    inspector().maskHistory().record(stop.number(), focus == null ? null : focus.wave());
    listener.stopped(stop);
  }

  /** What is open, such as "a core file", if it can only be read. */
  public Optional<String> readOnlyKind() {
    return Optional.ofNullable(recordingKind);
  }

  public Breakpoints breakpoints() {
    return breakpoints;
  }

  /** Whether there is a program that has not ended, or an open recording. */
  public boolean isAlive() {
    return inspector != null;
  }

  /** Whether {@link #advance} has work. */
  public boolean isRunning() {
    return execution != null && execution.isRunning();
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
    execution().advance().ifPresent(this::ended);
  }

  /** Kills the program or closes the recording, if there is one, and reports its end. */
  public void kill() {
    if (isAlive()) {
      ended(new ProgramExit(execution == null ? 0 : KILLED, null));
    }
  }

  private void ended(ProgramExit exit) {
    if (exit.status() != KILLED) {
      breakpoints.neverSet().forEach(listener::notice);
    }
    close();
    listener.exited(exit);
  }

  @Override
  public void close() {
    Inspector ending = inspector;
    if (ending != null) {
      inspector = null;
      execution = null;
      recordingKind = null;
      breakpoints.detach();
      ending.target().close();
    }
  }
}
