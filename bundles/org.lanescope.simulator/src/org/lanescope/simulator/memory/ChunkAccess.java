package org.lanescope.simulator.memory;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import org.lanescope.simulator.memory.Spacing.Pattern;

/**
 * Serves an access that lies in one chunk of global memory. Each lane's byte, half, dword or pair
 * of dwords moves in one piece and touches nothing else, as other threads may be at its neighbours.
 */
final class ChunkAccess {
  private ChunkAccess() {}

  static void read(Footprint at, int distance, int[] register) {
    long start = at.origin + distance;
    if (at.spacing.pattern == Pattern.UNIFORM) {
      LaneSets.fill(register, at.lanes, at.chunk.get(JAVA_INT_UNALIGNED, start));
    } else if (at.spacing.pattern == Pattern.CONSECUTIVE) {
      int count = Long.bitCount(at.lanes);
      MemorySegment.copy(
          at.chunk, JAVA_INT_UNALIGNED, start, register, LaneSets.first(at.lanes), count);
    } else if (at.spacing.pattern == Pattern.ROWS) {
      readRows(at, start, register);
    } else {
      gather(at.chunk, start, at.spacing.distances, at.lanes, register);
    }
  }

  static void write(Footprint at, int distance, int[] register) {
    long start = at.origin + distance;
    if (at.spacing.pattern == Pattern.UNIFORM) {
      at.chunk.set(JAVA_INT_UNALIGNED, start, register[LaneSets.last(at.lanes)]);
    } else if (at.spacing.pattern == Pattern.CONSECUTIVE) {
      int count = Long.bitCount(at.lanes);
      MemorySegment.copy(
          register, LaneSets.first(at.lanes), at.chunk, JAVA_INT_UNALIGNED, start, count);
    } else if (at.spacing.pattern == Pattern.ROWS) {
      writeRows(at, start, register);
    } else {
      scatter(at.chunk, start, at.spacing.distances, at.lanes, register);
    }
  }

  static void readPair(Footprint at, int distance, int[] low, int[] high) {
    MemorySegment chunk = at.chunk;
    if (at.spacing.pattern == Pattern.UNIFORM) {
      long value = chunk.get(JAVA_LONG_UNALIGNED, at.origin + distance);
      LaneSets.fill(low, at.lanes, (int) value);
      LaneSets.fill(high, at.lanes, (int) (value >>> Integer.SIZE));
      return;
    }
    for (long rest = at.lanes; rest != 0; rest &= rest - 1) {
      int lane = LaneSets.first(rest);
      long value = chunk.get(JAVA_LONG_UNALIGNED, at.place(lane) + distance);
      low[lane] = (int) value;
      high[lane] = (int) (value >>> Integer.SIZE);
    }
  }

  static void writePair(Footprint at, int distance, int[] low, int[] high) {
    MemorySegment chunk = at.chunk;
    for (long rest = at.lanes; rest != 0; rest &= rest - 1) {
      int lane = LaneSets.first(rest);
      long value = Integer.toUnsignedLong(low[lane]) | (long) high[lane] << Integer.SIZE;
      chunk.set(JAVA_LONG_UNALIGNED, at.place(lane) + distance, value);
    }
  }

  static void readPart(Footprint at, int bytes, int[] into) {
    MemorySegment chunk = at.chunk;
    for (long rest = at.lanes; rest != 0; rest &= rest - 1) {
      int lane = LaneSets.first(rest);
      into[lane] =
          bytes == 1
              ? Byte.toUnsignedInt(chunk.get(JAVA_BYTE, at.place(lane)))
              : Short.toUnsignedInt(chunk.get(JAVA_SHORT_UNALIGNED, at.place(lane)));
    }
  }

  static void writePart(Footprint at, int bytes, int[] from, int shift) {
    MemorySegment chunk = at.chunk;
    for (long rest = at.lanes; rest != 0; rest &= rest - 1) {
      int lane = LaneSets.first(rest);
      if (bytes == 1) {
        chunk.set(JAVA_BYTE, at.place(lane), (byte) (from[lane] >>> shift));
      } else {
        chunk.set(JAVA_SHORT_UNALIGNED, at.place(lane), (short) (from[lane] >>> shift));
      }
    }
  }

  private static void readRows(Footprint at, long start, int[] register) {
    MemorySegment chunk = at.chunk;
    int[] distances = at.spacing.distances;
    boolean uniform = at.spacing.step == 0;
    for (int lane = 0; lane < LaneArray.lanes(register); lane += Spacing.ROW) {
      long first = start + distances[lane];
      if (uniform) {
        LaneSets.fillRow(register, lane, chunk.get(JAVA_INT_UNALIGNED, first));
      } else {
        MemorySegment.copy(chunk, JAVA_INT_UNALIGNED, first, register, lane, Spacing.ROW);
      }
    }
  }

  private static void writeRows(Footprint at, long start, int[] register) {
    MemorySegment chunk = at.chunk;
    int[] distances = at.spacing.distances;
    int count = at.spacing.step == 0 ? 1 : Spacing.ROW;
    for (int end = Spacing.ROW; end <= LaneArray.lanes(register); end += Spacing.ROW) {
      long first = start + distances[end - Spacing.ROW];
      MemorySegment.copy(register, end - count, chunk, JAVA_INT_UNALIGNED, first, count);
    }
  }

  private static void gather(
      MemorySegment chunk, long start, int[] distances, long lanes, int[] register) {
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = LaneSets.first(rest);
      register[lane] = chunk.get(JAVA_INT_UNALIGNED, start + distances[lane]);
    }
  }

  private static void scatter(
      MemorySegment chunk, long start, int[] distances, long lanes, int[] register) {
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = LaneSets.first(rest);
      chunk.set(JAVA_INT_UNALIGNED, start + distances[lane], register[lane]);
    }
  }
}
