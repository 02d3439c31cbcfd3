package org.lanescope.crash.ui;

import java.util.List;

/** A quick look at text, for whether an engine should read it. */
final class FaultWords {
  /** No sign is longer than this. */
  static final int LONGEST = 32;

  private static final List<String> SIGNS =
      List.of(
          "access fault by GPU",
          "critical error by agent",
          "HW Exception by GPU",
          "Memory Fault Error",
          "aborting with error",
          "Queue error",
          "Received error in queue",
          "GPU_MEMORY_FAULT_EVENT",
          ": pc=0x",
          "Disassembly for function");

  private FaultWords() {}

  static boolean occurIn(String text) {
    return SIGNS.stream().anyMatch(text::contains);
  }
}
