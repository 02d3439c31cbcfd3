package org.lanescope.debugger;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.Disassembler;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramExit;
import org.lanescope.debugger.code.LoadedCode;

/**
 * A debugging session. Its breakpoints outlive a run of the program, so that it can be run again.
 */
public final class Debugger implements AutoCloseable {
  private static final int KILLED = 128 + 9;

  private final Disassembler.Provider disassemblers;
  private final DebuggerListener listener;
  private final Breakpoints breakpoints;
  private @Nullable Execution execution;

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
    close();
    Inspector inspector = new Inspector(target, new LoadedCode(target, disassemblers));
    breakpoints.attach(target, inspector.code());
    execution = new Execution(target, inspector, breakpoints, listener, stops);
  }

  public Breakpoints breakpoints() {
    return breakpoints;
  }

  /** Whether there is a program that has not ended. */
  public boolean isAlive() {
    return execution != null;
  }

  /** Whether {@link #advance} has work. */
  public boolean isRunning() {
    return execution != null && execution.isRunning();
  }

  public Execution execution() {
    if (execution == null) {
      throw new LanescopeException("The program is not running.");
    }
    return execution;
  }

  public Inspector inspector() {
    return execution().inspector();
  }

  /** Lets a running program go on for some milliseconds at most. */
  public void advance() {
    execution().advance().ifPresent(this::ended);
  }

  /** Kills the program, if there is one, and reports its end. */
  public void kill() {
    if (isAlive()) {
      ended(new ProgramExit(KILLED, null));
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
    Execution ending = execution;
    if (ending != null) {
      execution = null;
      breakpoints.detach();
      ending.inspector().target().close();
    }
  }
}
