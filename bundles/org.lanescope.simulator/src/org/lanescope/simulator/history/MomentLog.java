package org.lanescope.simulator.history;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** Numbers that each belong to a moment, in the order of those. An entry keeps its index. */
final class MomentLog {
  private static final int CHUNK_BITS = 10;
  private static final int CHUNK_ENTRIES = 1 << CHUNK_BITS;

  /** Each holds a moment and a value for each of its entries. */
  private final List<long[]> chunks = new ArrayList<>();

  private long droppedChunks;
  private long first;
  private long end;
  private long lastFound;

  long first() {
    return first;
  }

  /** The index after the last. */
  long end() {
    return end;
  }

  long bytes() {
    return (long) chunks.size() * CHUNK_ENTRIES * 2 * Long.BYTES;
  }

  long moment(long index) {
    return chunkOf(index)[slotOf(index)];
  }

  long value(long index) {
    return chunkOf(index)[slotOf(index) + 1];
  }

  private long[] chunkOf(long index) {
    return chunks.get((int) ((index >> CHUNK_BITS) - droppedChunks));
  }

  private static int slotOf(long index) {
    return 2 * ((int) index & CHUNK_ENTRIES - 1);
  }

  void add(long moment, long value) {
    if (end >> CHUNK_BITS == droppedChunks + chunks.size()) {
      chunks.add(new long[2 * CHUNK_ENTRIES]);
    }
    long[] chunk = chunkOf(end);
    chunk[slotOf(end)] = moment;
    chunk[slotOf(end) + 1] = value;
    end++;
  }

  /** The index of the last entry up to a moment, or the one before the first. */
  long indexAt(long moment) {
    // A replay asks for one entry after another.
    for (long index = Math.max(first, lastFound); index < Math.min(end, lastFound + 2); index++) {
      if (moment(index) <= moment && (index + 1 == end || moment(index + 1) > moment)) {
        lastFound = index;
        return index;
      }
    }
    lastFound = lastWith(this::moment, moment);
    return lastFound;
  }

  /** The same for a value, in a log whose values only rise. */
  long indexOfValue(long value) {
    return lastWith(this::value, value);
  }

  private long lastWith(LongUnaryOperator key, long most) {
    long low = first;
    long high = end;
    while (low < high) {
      long middle = low + high >>> 1;
      if (key.applyAsLong(middle) <= most) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low - 1;
  }

  /** Drops the entries after a moment. */
  void cutAfter(long moment) {
    end = indexAt(moment) + 1;
    long needed = Math.ceilDiv(end, CHUNK_ENTRIES) - droppedChunks;
    chunks.subList((int) needed, chunks.size()).clear();
  }

  /** Drops the entries before the one that is in force at a moment. */
  void cutBefore(long moment) {
    first = Math.max(first, indexAt(moment));
    long unneeded = (first >> CHUNK_BITS) - droppedChunks;
    chunks.subList(0, (int) unneeded).clear();
    droppedChunks += unneeded;
  }
}
