package org.lanescope.dbgapi.binding;

import java.util.Arrays;

/** The results that callers tell apart. */
public enum Status {
  SUCCESS(0),
  /** Also stands for every error that is not listed. */
  ERROR(-1),
  /** The library has given up every process, and works again only once all have closed it. */
  FATAL(-2),
  ERROR_NOT_AVAILABLE(-4),
  ERROR_NOT_SUPPORTED(-5),
  ERROR_RESTRICTION(-10),
  ERROR_ALREADY_ATTACHED(-11),
  ERROR_ILLEGAL_INSTRUCTION(-13),
  ERROR_PROCESS_EXITED(-17),
  ERROR_INVALID_QUEUE_ID(-19),
  ERROR_INVALID_DISPATCH_ID(-20),
  ERROR_INVALID_WAVE_ID(-21),
  ERROR_WAVE_NOT_STOPPED(-22),
  ERROR_WAVE_STOPPED(-23),
  ERROR_WAVE_OUTSTANDING_STOP(-24),
  ERROR_WAVE_NOT_RESUMABLE(-25),
  ERROR_DISPLACED_STEPPING_BUFFER_NOT_AVAILABLE(-27),
  ERROR_NO_WATCHPOINT_AVAILABLE(-31),
  ERROR_MEMORY_ACCESS(-37),
  /** From 0.78. */
  ERROR_MEMORY_UNAVAILABLE(-50);

  final int code;

  Status(int code) {
    this.code = code;
  }

  static Status of(int code) {
    return Arrays.stream(values()).filter(each -> each.code == code).findFirst().orElse(ERROR);
  }
}
