package org.lanescope.core;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A target whose waves can be run, stopped and changed.
 *
 * <p>It starts with everything held. The resume methods only say what may run; the running happens
 * in {@link #advance}. A wave that stops does not stop the others: the caller decides between
 * resuming it and {@link #suspendAll}.
 *
 * <p>A resumed wave that stopped for a breakpoint or a single step passes the breakpoint at its pc;
 * one that was only suspended there hits it. Resuming a wave that faulted ends the program. Writes
 * that cannot be made throw {@link LanescopeException} and change nothing.
 */
public interface ControlledTarget extends Target {
  /** Stops each wave that is about to execute this global address. Inserting twice is harmless. */
  void insertBreakpoint(long address);

  void removeBreakpoint(long address);

  /** Lets every wave and the host program run, and new waves start. */
  void resumeAll();

  /** Lets this wave run too. What is held stays held. */
  void resume(WaveId wave);

  /**
   * Lets the wave execute one instruction, after which it stops with {@link
   * StopReason#SINGLE_STEP}. A barrier instruction ends when its barrier is complete.
   */
  void step(WaveId wave);

  /**
   * Holds everything, and drops the wave events not yet delivered: {@link #waves} shows them.
   *
   * <p>After {@link #resumeAll}, the resident waves run on briefly before they are held, and may
   * stop for reasons of their own.
   */
  void suspendAll();

  /**
   * Runs what may run until there is an event, but for no more than some milliseconds, so that the
   * caller can serve its user in between.
   */
  Optional<TargetEvent> advance();

  void writeScalar(WaveId wave, Register register, long value);

  void writeVector(WaveLane lane, Register register, int value);

  void writeMemory(@Nullable WaveLane scope, Address start, byte[] bytes);
}
