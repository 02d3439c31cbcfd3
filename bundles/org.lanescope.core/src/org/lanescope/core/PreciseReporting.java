package org.lanescope.core;

/** A controlled target whose waves run past an exception, unless it is told to slow them down. */
public interface PreciseReporting {
  /** What can be made to stop a wave at the instruction that caused it. */
  enum Mode {
    /** Memory faults and watchpoints. */
    MEMORY,
    /** Arithmetic exceptions. */
    ALU
  }

  /** Throws {@link LanescopeException} if the GPU lacks the mode. */
  void setPrecise(Mode mode, boolean on);
}
