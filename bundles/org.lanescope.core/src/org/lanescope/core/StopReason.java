package org.lanescope.core;

/** Why a wave stopped by itself. The names are those that ROCdebug-agent prints. */
public enum StopReason {
  BREAKPOINT("breakpoint", false),
  WATCHPOINT("watchpoint", false),
  SINGLE_STEP("step", false),
  FP_INPUT_DENORMAL("denormal floating-point input", true),
  FP_DIVIDE_BY_0("floating-point division by zero", true),
  FP_OVERFLOW("floating-point overflow", true),
  FP_UNDERFLOW("floating-point underflow", true),
  FP_INEXACT("inexact floating-point result", true),
  FP_INVALID_OPERATION("invalid floating-point operation", true),
  INT_DIVIDE_BY_0("integer division by zero", true),
  DEBUG_TRAP("debug trap", false),
  ASSERT_TRAP("assert trap", true),
  TRAP("trap", true),
  MEMORY_VIOLATION("memory violation", true),
  /** Called APERTURE_VIOLATION before ROCm 6.2. */
  ADDRESS_ERROR("address error", true),
  ILLEGAL_INSTRUCTION("illegal instruction", true),
  ECC_ERROR("ECC error", true),
  FATAL_HALT("fatal halt", true),
  /** Only up to ROCm 4.3. */
  QUEUE_ERROR("queue error", true),
  /** Only up to ROCm 4.3. */
  XNACK_ERROR("XNACK error", true);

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
