package org.lanescope.dbgapi.gdb;

import java.util.stream.IntStream;

/** Translates between Linux's signal numbers and GDB's own. */
final class Signals {
  private static final int UNKNOWN = 143;
  private static final int LAST = 64;

  /** GDB's numbers of the signals 0 to 32. */
  private static final int[] CLASSIC = {
    0, 1, 2, 3, 4, 5, 6, 10, 8, 9, 30, 11, 31, 13, 14, 15, UNKNOWN, 20, 19, 17, 18, 21, 22, 16, 24,
    25, 26, 27, 28, 23, 32, 12, 77
  };

  private static final int GDB_SIG33 = 45;
  private static final int GDB_SIG64 = 78;

  private Signals() {}

  static int toGdb(int signal) {
    if (signal < CLASSIC.length) {
      return CLASSIC[signal];
    }
    return signal == LAST ? GDB_SIG64 : GDB_SIG33 + signal - CLASSIC.length;
  }

  /** 0 for one that Linux does not have. */
  static int fromGdb(long number) {
    return IntStream.rangeClosed(1, LAST)
        .filter(signal -> toGdb(signal) == number)
        .findFirst()
        .orElse(0);
  }
}
