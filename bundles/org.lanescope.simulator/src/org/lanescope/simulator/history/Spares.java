package org.lanescope.simulator.history;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.lanescope.simulator.memory.FirstWrites;

/**
 * Arrays that a record has given up, for the next that it needs. They have lived long, and Java
 * would let its heap grow by gigabytes before it collected such garbage.
 */
final class Spares {
  private final Map<Integer, Deque<int[]>> ints = new HashMap<>();
  private final Deque<byte[]> pages = new ArrayDeque<>();
  private long bytes;

  /** An array with any content. */
  int[] ints(int length) {
    Deque<int[]> some = ints.get(length);
    if (some == null || some.isEmpty()) {
      return new int[length];
    }
    bytes -= (long) length * Integer.BYTES;
    return some.pop();
  }

  /** A page with any content. */
  byte[] page() {
    if (pages.isEmpty()) {
      return new byte[FirstWrites.PAGE_BYTES];
    }
    bytes -= FirstWrites.PAGE_BYTES;
    return pages.pop();
  }

  void add(int[] array) {
    if (array.length > 0) {
      ints.computeIfAbsent(array.length, _ -> new ArrayDeque<>()).push(array);
      bytes += (long) array.length * Integer.BYTES;
    }
  }

  void add(byte[] page) {
    pages.push(page);
    bytes += page.length;
  }

  /** Spares that are no longer of the sizes in use must not pile up. */
  void keepWithin(long most) {
    if (bytes > most) {
      ints.clear();
      pages.clear();
      bytes = 0;
    }
  }
}
