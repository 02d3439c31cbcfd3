package org.lanescope.simulator.memory;

import java.lang.foreign.MemorySegment;
import java.util.stream.IntStream;

/**
 * Where the lanes of one load or store go, when that is one stretch of one memory. Nearly all
 * accesses are like that, and are checked and served as a whole: {@link #aim}, {@link
 * Memory#locate}, and then {@link Memory#read} or {@link Memory#write}. Each thread reuses its own.
 */
public final class Footprint {
  static final int ROW = 16;

  private static final int[] DWORD_OF_LANE =
      IntStream.range(0, Long.SIZE).map(lane -> lane * Integer.BYTES).toArray();
  private static final int[] CONTINUES_ROW =
      IntStream.range(0, Long.SIZE).map(lane -> lane % ROW == 0 ? 0 : -1).toArray();
  private static final long LARGEST_DWORD = 0xffff_ffffL;

  /** How the lanes' addresses relate. */
  enum Pattern {
    UNIFORM,
    /** A run of lanes, each a dword further than the one before. */
    CONSECUTIVE,
    /** All lanes, in rows that are each uniform or each consecutive, as in a tile. */
    ROWS,
    SCATTERED
  }

  /** How far from the origin each lane is, in units. Of a row, only the first lane has one. */
  final int[] offsets;

  /** The bytes from lane to lane within a row. */
  int step;

  long lanes;
  Pattern pattern = Pattern.UNIFORM;

  /** The address of the lowest lane. */
  long address;

  /** Where the offsets count from, in bytes into the stretch; or else where the lowest lane is. */
  int origin;

  /** The stretch, if it is in global memory. */
  MemorySegment chunk = MemorySegment.NULL;

  private final SpreadMask active;

  /** The last registers with rows of either step. The next is mostly one of them plus a number. */
  private final int[] lastUniformRows;

  private final int[] lastConsecutiveRows;

  private int[] own;
  private boolean wraps;

  /** For waves of a size, with a mask that gives ones in its lanes. */
  public Footprint(int waveSize, SpreadMask active) {
    this.active = active;
    offsets = new int[waveSize];
    lastUniformRows = LaneArray.create(waveSize);
    lastConsecutiveRows = LaneArray.create(waveSize);
    own = offsets;
  }

  /** Has one or more lanes all go to the same address. */
  public void aim(long newLanes, long common) {
    lanes = newLanes;
    address = common;
    pattern = Pattern.UNIFORM;
  }

  /**
   * Has one or more lanes go to addresses that differ as the dwords in a register do.
   *
   * @param lowest the address of the lowest lane
   * @param wrapping whether addresses wrap at 32 bits, as those dwords do
   */
  public void aim(long newLanes, long lowest, int[] register, boolean wrapping) {
    aim(newLanes, lowest);
    if (!LaneSets.allEqual(register, newLanes)) {
      own = register;
      wraps = wrapping;
      pattern =
          isConsecutive() ? Pattern.CONSECUTIVE : hasRows() ? Pattern.ROWS : Pattern.SCATTERED;
    }
  }

  public long lanes() {
    return lanes;
  }

  boolean isFull() {
    return Long.bitCount(lanes) == offsets.length;
  }

  /**
   * Whether each lane's access is aligned, and inside a stretch of less than 2 GiB.
   *
   * @param unitBits the alignment, and the unit of {@link #offsets}, as a power of two
   */
  boolean fitsIn(long start, long end, int bytes, int unitBits) {
    long before = address - start;
    long after = end - bytes - address;
    if ((before | after) < 0 || (before & (1 << unitBits) - 1) != 0) {
      return false;
    }
    origin = (int) before;
    if (pattern == Pattern.UNIFORM) {
      return true;
    }
    int lowest = own[LaneSets.first(lanes)];
    if (!wraps) {
      // Where the dwords would wrap, they are far apart, however near their difference makes them.
      before = Math.min(before, Integer.toUnsignedLong(lowest) >> unitBits << unitBits);
      after = Math.min(after, LARGEST_DWORD - Integer.toUnsignedLong(lowest));
    }
    if (pattern == Pattern.CONSECUTIVE && bytes >= Integer.BYTES) {
      return DWORD_OF_LANE[Long.bitCount(lanes) - 1] <= after;
    }
    if (pattern == Pattern.ROWS) {
      return findRows(before, after - (ROW - 1) * step, unitBits);
    }
    pattern = Pattern.SCATTERED;
    origin -= (int) before;
    return findOffsets(lowest - (int) before, (int) (before + after), unitBits);
  }

  private boolean isConsecutive() {
    int first = LaneSets.first(lanes);
    int last = LaneSets.last(lanes);
    int[] values = own;
    int start = values[first] - DWORD_OF_LANE[first];
    if (values[last] - DWORD_OF_LANE[last] != start || !LaneSets.isRun(lanes)) {
      return false;
    }
    int differences = 0;
    for (int lane = first; lane < last; lane++) {
      differences |= values[lane] - DWORD_OF_LANE[lane] ^ start;
    }
    return differences == 0;
  }

  private boolean hasRows() {
    int[] values = own;
    int found = values[1] - values[0];
    if (!isFull() || (found & ~Integer.BYTES) != 0) {
      return false;
    }
    step = found;
    int[] last = found == 0 ? lastUniformRows : lastConsecutiveRows;
    if (LaneSets.differByOneNumber(values, last)) {
      return true;
    }
    int differences = 0;
    for (int lane = 1; lane < offsets.length; lane++) {
      differences |= (values[lane] - values[lane - 1] ^ found) & CONTINUES_ROW[lane];
    }
    if (differences == 0) {
      System.arraycopy(values, 0, last, 0, values.length);
    }
    return differences == 0;
  }

  private boolean findRows(long before, long after, int unitBits) {
    for (int lane = 0; lane < offsets.length; lane += ROW) {
      int offset = own[lane] - own[0];
      if (offset < -before || offset > after || (offset & (1 << unitBits) - 1) != 0) {
        return false;
      }
      offsets[lane] = offset >> unitBits;
    }
    return true;
  }

  /** Has no branch in its loop, so that it is vectorised. */
  private boolean findOffsets(int least, int span, int unitBits) {
    int[] values = own;
    int[] found = offsets;
    int[] selected = active.of(lanes);
    int forbidden = Integer.MIN_VALUE | (1 << unitBits) - 1;
    int wrong = 0;
    for (int lane = 0; lane < found.length; lane++) {
      int offset = values[lane] - least & selected[lane];
      wrong |= offset & forbidden | span - offset & Integer.MIN_VALUE;
      found[lane] = offset >> unitBits;
    }
    return wrong == 0;
  }
}
