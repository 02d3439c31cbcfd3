package org.lanescope.rig;

import java.util.Arrays;
import java.util.List;

/** The driver's exceptions. A set of them is a mask. */
enum ExceptionCode {
  WAVE_ABORT(1),
  WAVE_TRAP(2),
  WAVE_MATH_ERROR(3),
  WAVE_ILLEGAL_INSTRUCTION(4),
  WAVE_MEMORY_VIOLATION(5),
  WAVE_ADDRESS_ERROR(6),
  QUEUE_NEW(31),
  DEVICE_MEMORY_VIOLATION(33),
  PROCESS_RUNTIME(48);

  private final int number;

  ExceptionCode(int number) {
    this.number = number;
  }

  int number() {
    return number;
  }

  long mask() {
    return 1L << number - 1;
  }

  boolean isIn(long mask) {
    return (mask & mask()) != 0;
  }

  static List<ExceptionCode> in(long mask) {
    return Arrays.stream(values()).filter(code -> code.isIn(mask)).toList();
  }
}
