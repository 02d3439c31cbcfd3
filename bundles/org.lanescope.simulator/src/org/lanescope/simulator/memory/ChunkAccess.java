package org.lanescope.simulator.memory;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import org.lanescope.simulator.memory.Footprint.Pattern;

/**
 * Serves an access that lies in one chunk of global memory. Each lane's byte, half, dword or pair
 * of dwords moves in one piece and touches nothing else, as other threads may be at its neighbours.
 */
final class ChunkAccess {
  private ChunkAccess() {}

  static void read(Footprint at, int distance, int[] register) {
    long start = at.origin + distance;
    if (at.pattern == Pattern.UNIFORM) {
      LaneSets.fill(register, at.lanes, at.chunk.get(JAVA_INT_UNALIGNED, start));
    } else if (at.pattern == Pattern.CONSECUTIVE) {
      int count = Long.bitCount(at.lanes);
      MemorySegment.copy(
          at.chunk, JAVA_INT_UNALIGNED, start, register, LaneSets.first(at.lanes), count);
    } else if (at.pattern == Pattern.ROWS) {
      readRows(at, start, register);
    } else {
      gather(at.chunk, start, at.offsets, at.lanes, register);
    }
  }

  static void write(Footprint at, int distance, int[] register) {
    long start = at.origin + distance;
    if (at.pattern == Pattern.UNIFORM) {
      at.chunk.set(JAVA_INT_UNALIGNED, start, register[LaneSets.last(at.lanes)]);
    } else if (at.pattern == Pattern.CONSECUTIVE) {
      int count = Long.bitCount(at.lanes);
      MemorySegment.copy(
          register, LaneSets.first(at.lanes), at.chunk, JAVA_INT_UNALIGNED, start, count);
    } else if (at.pattern == Pattern.ROWS) {
      writeRows(at, start, register);
    } else {
      scatter(at.chunk, start, at.offsets, at.lanes, register);
    }
  }

  static void readPair(Footprint at, int distance, int[] low, int[] high) {
    MemorySegment chunk = at.chunk;
    if (at.pattern == Pattern.UNIFORM) {
      long value = chunk.get(JAVA_LONG_UNALIGNED, at.origin + distance);
      LaneSets.fill(low, at.lanes, (int) value);
      LaneSets.fill(high, at.lanes, (int) (value >>> Integer.SIZE));
      return;
    }
    for (long rest = at.lanes; rest != 0; rest &= rest - 1) {
      int lane = LaneSets.first(rest);
      long value = chunk.get(JAVA_LONG_UNALIGNED, place(at, lane) + distance);
      low[lane] = (int) value;
      high[lane] = (int) (value >>> Integer.SIZE);
    }
  }

  static void writePair(Footprint at, int distance, int[] low, int[] high) {
    MemorySegment chunk = at.chunk;
    for (long rest = at.lanes; rest != 0; rest &= rest - 1) {
      int lane = LaneSets.first(rest);
      long value = Integer.toUnsignedLong(low[lane]) | (long) high[lane] << Integer.SIZE;
      chunk.set(JAVA_LONG_UNALIGNED, place(at, lane) + distance, value);
    }
  }

  static void readPart(Footprint at, int bytes, int[] into) {
    MemorySegment chunk = at.chunk;
    for (long rest = at.lanes; rest != 0; rest &= rest - 1) {
      int lane = LaneSets.first(rest);
      into[lane] =
          bytes == 1
              ? Byte.toUnsignedInt(chunk.get(JAVA_BYTE, place(at, lane)))
              : Short.toUnsignedInt(chunk.get(JAVA_SHORT_UNALIGNED, place(at, lane)));
    }
  }

  static void writePart(Footprint at, int bytes, int[] from, int shift) {
    MemorySegment chunk = at.chunk;
    for (long rest = at.lanes; rest != 0; rest &= rest - 1) {
      int lane = LaneSets.first(rest);
      if (bytes == 1) {
        chunk.set(JAVA_BYTE, place(at, lane), (byte) (from[lane] >>> shift));
      } else {
        chunk.set(JAVA_SHORT_UNALIGNED, place(at, lane), (short) (from[lane] >>> shift));
      }
    }
  }

  /** Where a lane goes in the chunk. */
  static long place(Footprint at, int lane) {
    if (at.pattern == Pattern.SCATTERED) {
      return at.origin + at.offsets[lane];
    }
    if (at.pattern == Pattern.ROWS) {
      return at.origin + at.offsets[lane & -Footprint.ROW] + lane % Footprint.ROW * at.step;
    }
    int stride = at.pattern == Pattern.UNIFORM ? 0 : Integer.BYTES;
    return at.origin + (lane - LaneSets.first(at.lanes)) * stride;
  }

  private static void readRows(Footprint at, long start, int[] register) {
    for (int lane = 0; lane < LaneArray.lanes(register); lane += Footprint.ROW) {
      long first = start + at.offsets[lane];
      if (at.step == 0) {
        LaneSets.fillRow(register, lane, at.chunk.get(JAVA_INT_UNALIGNED, first));
      } else {
        readRow(at.chunk, first, register, lane);
      }
    }
  }

  /** A row is too short to repay the checks of a bulk copy. */
  private static void readRow(MemorySegment chunk, long start, int[] register, int first) {
    for (int i = 0; i < Footprint.ROW; i += 2) {
      long pair = chunk.get(JAVA_LONG_UNALIGNED, start + i * Integer.BYTES);
      register[first + i] = (int) pair;
      register[first + i + 1] = (int) (pair >>> Integer.SIZE);
    }
  }

  private static void writeRows(Footprint at, long start, int[] register) {
    int count = at.step == 0 ? 1 : Footprint.ROW;
    for (int end = Footprint.ROW; end <= LaneArray.lanes(register); end += Footprint.ROW) {
      long first = start + at.offsets[end - Footprint.ROW];
      MemorySegment.copy(register, end - count, at.chunk, JAVA_INT_UNALIGNED, first, count);
    }
  }

  private static void gather(
      MemorySegment chunk, long start, int[] offsets, long lanes, int[] register) {
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = LaneSets.first(rest);
      register[lane] = chunk.get(JAVA_INT_UNALIGNED, start + offsets[lane]);
    }
  }

  private static void scatter(
      MemorySegment chunk, long start, int[] offsets, long lanes, int[] register) {
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = LaneSets.first(rest);
      chunk.set(JAVA_INT_UNALIGNED, start + offsets[lane], register[lane]);
    }
  }
}
