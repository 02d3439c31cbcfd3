package org.lanescope.simulator.memory;

import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * Tells of a page of global memory before its first write. It may tell of a page again, as it
 * remembers only one for each slot of a table.
 */
public final class FirstWrites {
  public static final int PAGE_BYTES = Mapping.PAGE_BYTES;

  private static final int PAGE_BITS = Integer.numberOfTrailingZeros(PAGE_BYTES);
  private static final int SLOTS = 1 << 16;

  /** A page's number fits below this bit, and the round in which it was told above. */
  private static final long ROUND = 1L << 36;

  private final long[] told = new long[SLOTS];
  private final LongConsumer listener;
  private long round = ROUND;

  /** The listener is given the address of the page. */
  public FirstWrites(LongConsumer listener) {
    this.listener = listener;
  }

  /** Makes the next write to each page a first one. */
  public void reset() {
    round += ROUND;
    if (round == 0) {
      Arrays.fill(told, 0);
      round = ROUND;
    }
  }

  void before(long address, long bytes) {
    for (long page = address >>> PAGE_BITS; page <= address + bytes - 1 >>> PAGE_BITS; page++) {
      int slot = (int) page & SLOTS - 1;
      if (told[slot] != (round | page)) {
        told[slot] = round | page;
        listener.accept(page << PAGE_BITS);
      }
    }
  }

  /** For a located access, whose chunk starts at this address. */
  void before(Footprint at, long chunkStart, int bytes) {
    switch (at.spacing.pattern) {
      case UNIFORM -> before(at.address, bytes);
      case CONSECUTIVE -> before(at.address, (Long.bitCount(at.lanes) - 1) * Integer.BYTES + bytes);
      case ROWS -> {
        for (int lane = 0; lane < Long.bitCount(at.lanes); lane += Spacing.ROW) {
          before(chunkStart + at.place(lane), (Spacing.ROW - 1) * at.spacing.step + bytes);
        }
      }
      case SCATTERED -> {
        for (long rest = at.lanes; rest != 0; rest &= rest - 1) {
          before(chunkStart + at.place(LaneSets.first(rest)), bytes);
        }
      }
    }
  }
}
