package org.lanescope.simulator.history;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** Numbers that each belong to a moment, in the order of those. An entry keeps its index. */
final class MomentLog {
  private static final int CHUNK_BITS = 10;
  private static final int CHUNK_ENTRIES = 1 << CHUNK_BITS;

  /** A moment and a value, each in two halves. */
  private static final int ENTRY_INTS = 4;

  private final Spares spares;
  private final List<int[]> chunks = new ArrayList<>();

  private long droppedChunks;
  private long first;
  private long end;
  private long lastFound;

  MomentLog(Spares spares) {
    this.spares = spares;
  }

  long first() {
    return first;
  }

  /** The index after the last. */
  long end() {
    return end;
  }

  long bytes() {
    return (long) chunks.size() * CHUNK_ENTRIES * ENTRY_INTS * Integer.BYTES;
  }

  long moment(long index) {
    return read(chunkOf(index), slotOf(index));
  }

  long value(long index) {
    return read(chunkOf(index), slotOf(index) + 2);
  }

  private int[] chunkOf(long index) {
    return chunks.get((int) ((index >> CHUNK_BITS) - droppedChunks));
  }

  private static int slotOf(long index) {
    return ENTRY_INTS * ((int) index & CHUNK_ENTRIES - 1);
  }

  private static long read(int[] chunk, int slot) {
    return Integer.toUnsignedLong(chunk[slot]) | (long) chunk[slot + 1] << Integer.SIZE;
  }

  private static void write(int[] chunk, int slot, long number) {
    chunk[slot] = (int) number;
    chunk[slot + 1] = (int) (number >>> Integer.SIZE);
  }

  void add(long moment, long value) {
    if (end >> CHUNK_BITS == droppedChunks + chunks.size()) {
      chunks.add(spares.ints(ENTRY_INTS * CHUNK_ENTRIES));
    }
    int[] chunk = chunkOf(end);
    write(chunk, slotOf(end), moment);
    write(chunk, slotOf(end) + 2, value);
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
    drop(chunks.subList((int) needed, chunks.size()));
  }

  /** Drops the entries before the one that is in force at a moment. */
  void cutBefore(long moment) {
    first = Math.max(first, indexAt(moment));
    long unneeded = (first >> CHUNK_BITS) - droppedChunks;
    drop(chunks.subList(0, (int) unneeded));
    droppedChunks += unneeded;
  }

  private void drop(List<int[]> some) {
    some.forEach(spares::add);
    some.clear();
  }
}
