package org.lanescope.debugger;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.CoreWriting;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Register;
import org.lanescope.core.Reversible;
import org.lanescope.core.StepKind;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.core.WaveState;
import org.lanescope.core.WorkItem;

/** What a user can do to one program: run it, step it, suspend it and change it. */
public final class Execution {
  private final ControlledTarget target;
  private final Inspector inspector;
  private final Watchpoints watchpoints;
  private final RunControl control;
  private final @Nullable Past past;

  Execution(
      ControlledTarget target,
      Inspector inspector,
      Watchpoints watchpoints,
      RunControl control,
      DebuggerListener listener) {
    this.target = target;
    this.inspector = inspector;
    this.watchpoints = watchpoints;
    this.control = control;
    past =
        target instanceof Reversible reversible
            ? new Past(reversible, inspector, this, listener)
            : null;
  }

  RunControl control() {
    return control;
  }

  Past past() {
    if (past == null) {
      throw new LanescopeException(
          "A GPU keeps no history, so only the simulator can go back. Debug the program there"
              + " (--target simulator).");
    }
    return past;
  }

  /** Resumes every wave, however they are scheduled. */
  public void resume() {
    resume(null);
  }

  /** Resumes what the scheduling says: everything, or only the focused wave. */
  public void resume(@Nullable Focus focus) {
    requireStopped();
    control.resume(focus);
  }

  /** Resumes until a wave reaches a site, unless something else stops the program first. */
  public void runTo(BreakpointSite site, @Nullable Focus focus) {
    requireStopped();
    control.runTo(site, focus);
  }

  /** Resumes everything until a kernel is entered by this work-item. */
  public void runTo(WorkItem item) {
    requireStopped();
    control.runTo(item);
  }

  public void step(Focus focus, StepKind kind) {
    requireStopped();
    Wave wave = inspector.wave(focus.wave());
    if (wave.hasFaulted()) {
      throw new LanescopeException(
          "Wave "
              + wave.id()
              + " cannot be stepped, as it has faulted. Resuming ends the program.");
    }
    if (wave.state() == WaveState.RUNNING) {
      throw new LanescopeException(
          "Wave " + wave.id() + " is running. Suspend the program, or step a stopped wave.");
    }
    control.step(focus, kind);
  }

  /** Holds everything, also the waves that run on during a stop in non-stop mode. */
  public void suspend() {
    control.suspend();
  }

  public void writeRegister(WaveLane lane, Register register, long value) {
    requireStopped();
    inspector.requireRegister(inspector.wave(lane), register);
    if (register.isVector()) {
      target.writeVector(lane, register, (int) value);
    } else {
      target.writeScalar(lane.wave(), register, value);
    }
    edited();
    if (register.equals(Register.PC)) {
      inspector.stacks().forgetCalls(lane.wave());
    }
  }

  public void writeMemory(@Nullable WaveLane scope, Address start, byte[] bytes) {
    requireStopped();
    target.writeMemory(scope, start, bytes);
    inspector.code().written(start, bytes.length);
    watchpoints.refresh();
    edited();
  }

  private void edited() {
    inspector.census().forget();
    if (past != null) {
      past.edited();
    }
  }

  public void writeCore(Path file) {
    requireAllHeld();
    if (!(target instanceof CoreWriting writer)) {
      throw new LanescopeException("This target cannot write a core file.");
    }
    writer.writeCore(file);
  }

  void requireAllHeld() {
    requireStopped();
    if (control.hasWork()) {
      throw new LanescopeException(
          "Other waves are running, as non-stop is on. Suspend them first (\"interrupt\").");
    }
  }

  void requireStopped() {
    if (control.isRunning()) {
      throw new LanescopeException("The program is running. Suspend it first.");
    }
  }
}
