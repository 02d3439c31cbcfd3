package org.lanescope.simulator.vector;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Makes a mask of a register in which each lane holds its own bit or zero. The JIT vectorises a
 * loop that fills such a register much better than one that gathers the bits as it goes.
 */
final class LaneBits {
  private static final int[] ALL = IntStream.range(0, Long.SIZE).map(lane -> 1 << lane).toArray();
  private static final int[] NONE = new int[Long.SIZE];

  private LaneBits() {}

  /** The bit of a lane in its half of a mask. */
  static int of(int lane) {
    return ALL[lane];
  }

  /** Most carries and comparisons come out the same in all lanes, which is quick to see. */
  static long mask(int[] bits) {
    int size = bits.length;
    boolean set = bits[0] != 0;
    if (Arrays.equals(bits, 0, size, set ? ALL : NONE, 0, size)) {
      return set ? -1 : 0;
    }
    return Loops.join(half(bits, 0), size == Long.SIZE ? half(bits, Integer.SIZE) : 0);
  }

  private static int half(int[] bits, int at) {
    return eight(bits, at) | eight(bits, at + 8) | eight(bits, at + 16) | eight(bits, at + 24);
  }

  private static int eight(int[] bits, int at) {
    return (bits[at] | bits[at + 1] | bits[at + 2] | bits[at + 3])
        | (bits[at + 4] | bits[at + 5] | bits[at + 6] | bits[at + 7]);
  }
}
