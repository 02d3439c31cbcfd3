package org.lanescope.core;

/** Why a wave stopped by itself. The names are those that ROCdebug-agent prints. */
public enum StopReason {
  BREAKPOINT("breakpoint", false),
  SINGLE_STEP("step", false),
  DEBUG_TRAP("debug trap", false),
  ASSERT_TRAP("assert trap", true),
  TRAP("trap", true),
  MEMORY_VIOLATION("memory violation", true),
  ILLEGAL_INSTRUCTION("illegal instruction", true);

  private final String label;
  private final boolean fatal;

  StopReason(String label, boolean fatal) {
    this.label = label;
    this.fatal = fatal;
  }

  /** The reason in the words that users read. */
  public String label() {
    return label;
  }

  /** Whether resuming the wave ends the program. */
  public boolean isFatal() {
    return fatal;
  }
}
