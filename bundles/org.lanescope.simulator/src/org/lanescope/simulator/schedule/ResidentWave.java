package org.lanescope.simulator.schedule;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.AgentId;
import org.lanescope.core.Fault;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Reading;
import org.lanescope.core.StopReason;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WavePosition;
import org.lanescope.core.WaveState;
import org.lanescope.simulator.wave.Flow;
import org.lanescope.simulator.wave.Wavefront;

/** A wave that has started and not ended, and what the debugger has asked of it. */
public final class ResidentWave {
  final WaveId id;
  final Workgroup workgroup;
  final WavePosition position;
  final Wavefront registers;

  /** Whether it may run, once it is not at a barrier. */
  boolean released;

  boolean atBarrier;
  boolean stepping;

  /** Whether a step in the past has had its instruction, and waits for the wave's next turn. */
  boolean stepMade;

  /** Whether its end is reported. */
  boolean watched;

  /** Whether it has yet to leave the instruction at which it last stopped. */
  boolean passesBreakpoint;

  /** How many more instructions it may execute. Only a suspension sets a limit. */
  long allowance;

  /** How its last turn in a shift ended, until the scheduler has acted on that. */
  @Nullable Flow unfollowed;

  @Nullable StopReason reason;
  @Nullable Fault fault;

  ResidentWave(WaveId id, Workgroup workgroup, WavePosition position, Wavefront registers) {
    this.id = id;
    this.workgroup = workgroup;
    this.position = position;
    this.registers = registers;
  }

  public WaveId id() {
    return id;
  }

  public Wavefront registers() {
    return registers;
  }

  public boolean isAtBarrier() {
    return atBarrier;
  }

  /** The wave as the debugger sees it now. */
  public Wave snapshot(AgentId agent) {
    WaveState moving = released ? WaveState.RUNNING : WaveState.STOPPED;
    return new Wave(
        id,
        agent,
        registers.size(),
        Reading.of(position),
        atBarrier ? WaveState.AT_BARRIER : moving,
        reason == null ? Set.of() : Set.of(reason),
        fault,
        Reading.of(registers.pc()),
        Reading.of(new LaneMask(registers.exec(), registers.size())));
  }

  boolean canRun() {
    return released && !atBarrier && allowance > 0;
  }

  void release() {
    released = true;
    reason = null;
    allowance = Long.MAX_VALUE;
  }

  void hold() {
    released = false;
    stepping = false;
    stepMade = false;
    watched = false;
  }

  /** What the debugger has asked of a wave, and why that has stopped. */
  record Control(
      boolean released,
      boolean stepping,
      boolean stepMade,
      boolean watched,
      boolean passesBreakpoint,
      @Nullable StopReason reason,
      @Nullable Fault fault) {
    static final Control HELD = new Control(false, false, false, false, false, null, null);
  }

  Control control() {
    return new Control(released, stepping, stepMade, watched, passesBreakpoint, reason, fault);
  }

  void apply(Control control) {
    released = control.released();
    stepping = control.stepping();
    stepMade = control.stepMade();
    watched = control.watched();
    passesBreakpoint = control.passesBreakpoint();
    reason = control.reason();
    fault = control.fault();
    allowance = Long.MAX_VALUE;
  }
}
