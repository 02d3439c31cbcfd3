package org.lanescope.report.read;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Rules out, quickly, that a line holds any of some phrases. Each phrase has three runs of four
 * letters in its first six, so one of them is met by looking at every third place of the line.
 */
final class Keywords {
  private static final int STRIDE = 3;
  private static final int TABLE_BITS = 16;
  private static final VarHandle RUNS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private final boolean[] runs = new boolean[1 << TABLE_BITS];

  /** Each phrase has at least six letters, all ASCII. */
  Keywords(List<String> phrases) {
    for (String phrase : phrases) {
      byte[] letters = phrase.getBytes(StandardCharsets.US_ASCII);
      for (int at = 0; at < STRIDE; at++) {
        runs[slot(letters, at)] = true;
      }
    }
  }

  boolean mayOccurIn(Line line) {
    for (int at = line.start; at <= line.end - Integer.BYTES; at += STRIDE) {
      if (runs[slot(line.bytes, at)]) {
        return true;
      }
    }
    return false;
  }

  private static int slot(byte[] bytes, int at) {
    return (int) RUNS.get(bytes, at) * 0x9e37_79b1 >>> Integer.SIZE - TABLE_BITS;
  }
}
