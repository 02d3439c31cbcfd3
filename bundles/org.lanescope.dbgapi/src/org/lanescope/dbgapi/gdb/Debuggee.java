package org.lanescope.dbgapi.gdb;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The process that a stub serves. It starts stopped. Signals have Linux's numbers. */
public interface Debuggee {
  /** Stands for every thread in an {@link Action}. */
  int ALL_THREADS = -1;

  int pid();

  /** The main thread first. */
  List<Integer> threads();

  /** One of the kernel's structures about a thread; empty if the thread is gone. */
  Optional<byte[]> read(int thread, ThreadData data);

  boolean write(int thread, ThreadData data, byte[] bytes);

  /** The bytes up to the first that is missing, as they are without traps. */
  byte[] readMemory(long address, int length);

  boolean writeMemory(long address, byte[] bytes);

  /** Returns false if it cannot be had. Inserting twice is harmless. */
  boolean insert(Point point);

  void remove(Point point);

  /** These go to the program without a halt. */
  void passSignals(Set<Integer> signals);

  /** Each thread follows the first action that names it, and stays stopped if none does. */
  void resume(List<Action> actions);

  void interrupt();

  /** If there is a reason to halt since the last resume, stops all threads and gives it. */
  Optional<Halt> takeHalt();

  void kill();

  /** Takes all points out, and lets the process run on for good. */
  void release();

  /** The structures that ptrace gives. */
  enum ThreadData {
    GENERAL_REGISTERS,
    FLOATING_POINT_REGISTERS,
    SIGNAL_INFORMATION
  }

  /** A breakpoint or a watchpoint. */
  record Point(Kind kind, long address, int length) {
    /** In the order of the protocol's numbers. */
    public enum Kind {
      TRAP,
      HARDWARE_BREAKPOINT,
      WRITE,
      READ,
      ACCESS
    }
  }

  /**
   * How a thread moves.
   *
   * @param signal to be delivered, or 0
   * @param from a step goes on while the pc is at or above this, and below {@code to}
   */
  record Action(int thread, boolean steps, int signal, long from, long to) {}

  /** Why the process stands still. */
  sealed interface Halt {
    int thread();

    /** A signal has come for the thread. It gets it only if an action says so. */
    record Signalled(int thread, int signal) implements Halt {}

    /** The thread has ended its step. */
    record Stepped(int thread) implements Halt {}

    /** The thread is at a breakpoint, or has just touched what is watched. */
    record Reached(int thread, Point point) implements Halt {}

    /** The process has become another program. */
    record Execed(int thread) implements Halt {}

    /** The process has exited with the code, or was killed by the signal if that is not 0. */
    record Ended(int thread, int code, int signal) implements Halt {}
  }
}
