package org.lanescope.simulator.memory;

/**
 * How far the addresses of some lanes are from that of the lowest one. A kernel has few spacings,
 * and to recognise one is much quicker than to work it out.
 */
final class Spacing {
  static final int ROW = 16;

  /** How the lanes' addresses relate. */
  enum Pattern {
    UNIFORM,
    /** A run of lanes, each a dword further than the one before. */
    CONSECUTIVE,
    /** All lanes, in rows that are each uniform or each consecutive, as in a tile. */
    ROWS,
    SCATTERED
  }

  /** In bytes, wrapped to a signed dword. The other lanes have zero. */
  final int[] distances;

  Pattern pattern = Pattern.UNIFORM;

  /** The bytes from lane to lane within a row. */
  int step;

  int least;
  int most;

  /** The bits that any of the distances has. */
  int bits;

  private final int[] selected;
  private long lanes;

  /** That of lanes which all have the same address. */
  Spacing(int waveSize) {
    distances = LaneArray.create(waveSize);
    selected = LaneArray.create(waveSize);
  }

  /** A quick test, which all that {@link #matches} pass. */
  boolean mayMatch(long otherLanes, int distanceOfLast) {
    return lanes == otherLanes && distances[LaneSets.last(lanes)] == distanceOfLast;
  }

  /** Whether this one's lanes have their low dwords spaced so, and all the same high dword. */
  boolean matches(int[] low, int[] high) {
    int firstLow = low[LaneSets.first(lanes)];
    int firstHigh = high[LaneSets.first(lanes)];
    int[] expected = distances;
    int[] active = selected;
    int differences = 0;
    for (int i = 0; i < active.length; i++) {
      differences |= (low[i] - expected[i] ^ firstLow | high[i] ^ firstHigh) & active[i];
    }
    return differences == 0;
  }

  /** Becomes the spacing of the dwords in one or more lanes of a register. */
  void measure(long newLanes, int[] register) {
    if (newLanes != lanes) {
      lanes = newLanes;
      LaneSets.spread(newLanes, -1, selected);
    }
    findDistances(register);
    step = distances[1];
    if (bits == 0) {
      pattern = Pattern.UNIFORM;
    } else if (isConsecutive()) {
      pattern = Pattern.CONSECUTIVE;
    } else {
      pattern = hasRows() ? Pattern.ROWS : Pattern.SCATTERED;
    }
  }

  private void findDistances(int[] register) {
    int first = register[LaneSets.first(lanes)];
    int[] found = distances;
    int[] active = selected;
    int lowest = 0;
    int highest = 0;
    int any = 0;
    for (int i = 0; i < found.length; i++) {
      int distance = register[i] - first & active[i];
      found[i] = distance;
      lowest = Math.min(lowest, distance);
      highest = Math.max(highest, distance);
      any |= distance;
    }
    least = lowest;
    most = highest;
    bits = any;
  }

  private boolean isConsecutive() {
    return LaneSets.isRun(lanes)
        && isEven(LaneSets.first(lanes), Long.bitCount(lanes), Integer.BYTES);
  }

  private boolean hasRows() {
    int size = LaneArray.lanes(distances);
    boolean rows = Long.bitCount(lanes) == size && (step == 0 || step == Integer.BYTES);
    for (int first = 0; rows && first < size; first += ROW) {
      rows = isEven(first, ROW, step);
    }
    return rows;
  }

  private boolean isEven(int first, int count, int bytes) {
    for (int lane = first + 1; lane < first + count; lane++) {
      if ((long) distances[lane] - distances[lane - 1] != bytes) {
        return false;
      }
    }
    return true;
  }
}
