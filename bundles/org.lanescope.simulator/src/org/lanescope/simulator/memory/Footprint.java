package org.lanescope.simulator.memory;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * Where the lanes of one load or store go, when that is one stretch of one memory. Nearly all
 * accesses are like that, and are checked and served as a whole: {@link #aim}, {@link
 * Memory#locate}, and then {@link Memory#read} or {@link Memory#write}. Each thread reuses its own.
 */
public final class Footprint {
  private static final int RECENT_BITS = 6;
  private static final long SCRAMBLER = 0x9e37_79b9_7f4a_7c15L;
  private static final long LARGEST_DWORD = 0xffff_ffffL;
  private static final int[] NO_HIGH_DWORDS = LaneArray.create(Long.SIZE);

  long lanes;

  /** The address of the lowest lane. */
  long address;

  /** Where the lowest lane is, in bytes into the stretch. */
  int origin;

  /** The stretch, if it is in global memory. */
  MemorySegment chunk = MemorySegment.NULL;

  Spacing spacing;

  private final int waveSize;
  private final Spacing uniform;
  private final @Nullable Spacing[] recent = new Spacing[1 << RECENT_BITS];

  public Footprint(int waveSize) {
    this.waveSize = waveSize;
    uniform = new Spacing(waveSize);
    spacing = uniform;
  }

  /** Has one or more lanes all go to the same address. */
  public void aim(long newLanes, long common) {
    lanes = newLanes;
    address = common;
    spacing = uniform;
  }

  /**
   * Has one or more lanes go to addresses that differ as the values in a register, or in a pair of
   * them, do. Says whether they are near enough to each other.
   *
   * @param lowest the address of the lowest lane
   * @param wraps whether addresses wrap at 32 bits, as the dwords do
   */
  public boolean aim(long newLanes, long lowest, int[] low, int @Nullable [] high, boolean wraps) {
    aim(newLanes, lowest);
    if (Long.bitCount(newLanes) == 1) {
      return true;
    }
    int first = low[LaneSets.first(newLanes)];
    int distanceOfLast = low[LaneSets.last(newLanes)] - first;
    int[] highs = high == null ? NO_HIGH_DWORDS : high;
    Spacing found = recentLike(distanceOfLast);
    if (!found.mayMatch(newLanes, distanceOfLast) || !found.matches(low, highs)) {
      found.measure(newLanes, low);
      if (high != null && !found.matches(low, highs)) {
        return false;
      }
    }
    spacing = found;
    // Where the dwords would wrap, they are far apart, however near their difference makes them.
    long dword = Integer.toUnsignedLong(first);
    return wraps || dword + found.least >= 0 && dword + found.most <= LARGEST_DWORD;
  }

  private Spacing recentLike(int distanceOfLast) {
    int slot = (int) ((lanes * SCRAMBLER + distanceOfLast) * SCRAMBLER >>> Long.SIZE - RECENT_BITS);
    Spacing found = recent[slot];
    if (found == null) {
      found = new Spacing(waveSize);
      recent[slot] = found;
    }
    return found;
  }

  public long lanes() {
    return lanes;
  }

  boolean isFull() {
    return Long.bitCount(lanes) == waveSize;
  }

  /** Where a lane of a located access is, in bytes into the stretch. */
  int place(int lane) {
    return origin + spacing.distances[lane];
  }

  /**
   * Whether each lane's access is aligned, and inside a stretch of less than 2 GiB.
   *
   * @param alignment a power of two
   */
  boolean fitsIn(long start, long end, int bytes, int alignment) {
    origin = (int) (address - start);
    return address + spacing.least >= start
        && address + spacing.most <= end - bytes
        && ((origin | spacing.bits) & alignment - 1) == 0;
  }
}
