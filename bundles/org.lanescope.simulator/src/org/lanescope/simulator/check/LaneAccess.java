package org.lanescope.simulator.check;

import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.MemoryOperation;
import org.lanescope.simulator.wave.Wavefront;

/** The access that is being examined: that of some lanes to one region. It is used again. */
final class LaneAccess {
  MemoryOperation.Kind kind = MemoryOperation.Kind.READ;

  /** By lane. */
  long[] addresses = {};

  long lanes;
  int bytes;

  /**
   * The registers that are loaded, or else stored. Null for none, and for a load into half of one.
   */
  @Nullable Operand data;

  /** How many registers into that operand this part of the instruction begins. */
  int dataOffset;

  /** Whether a store takes the upper half of its register. */
  boolean upperHalf;

  /** Whether an atomic update only replaces the value. */
  boolean exchanges;

  String verb() {
    return switch (kind) {
      case READ -> "read";
      case WRITE -> "written";
      case UPDATE -> "atomically updated";
    };
  }

  String noun() {
    return switch (kind) {
      case READ -> "read";
      case WRITE -> "write";
      case UPDATE -> "atomic update";
    };
  }

  long firstAddress() {
    return addresses[Long.numberOfTrailingZeros(lanes)];
  }

  /** The lanes whose bytes are not all from {@code start} up to {@code end}. */
  long lanesOutside(long among, long start, long end) {
    long last = end - bytes;
    long[] all = addresses;
    long signs = 0;
    for (long address : all) {
      signs |= address - start | last - address;
    }
    long outside = 0;
    for (long rest = signs < 0 ? among : 0; rest != 0; rest &= rest - 1) {
      long address = all[Long.numberOfTrailingZeros(rest)];
      outside |= address < start || address > last ? Long.lowestOneBit(rest) : 0;
    }
    return outside;
  }

  /** Whether a lane's store would leave the memory as it is. */
  boolean changesNothing(Wavefront wave, Memory memory, int lane) {
    Operand source = data;
    if (kind != MemoryOperation.Kind.WRITE || source == null) {
      return false;
    }
    int unit = Math.min(bytes, Integer.BYTES);
    for (int at = 0; at < bytes; at += unit) {
      int value = wave.vector(Wavefront.vectorIndex(source) + at / unit)[lane];
      int stored =
          (upperHalf ? value >>> Short.SIZE : value) & -1 >>> Integer.SIZE - unit * Byte.SIZE;
      if (memory.load(addresses[lane] + at, lane, unit) != stored) {
        return false;
      }
    }
    return true;
  }
}
