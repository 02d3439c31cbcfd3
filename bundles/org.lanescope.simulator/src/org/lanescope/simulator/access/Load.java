package org.lanescope.simulator.access;

import org.lanescope.simulator.memory.Footprint;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.Wavefront;

/** Reads memory into the vector registers from {@code register} on. */
record Load(Width width, int register) implements Move {
  @Override
  public int bytes() {
    return width.bytes();
  }

  @Override
  public String noun() {
    return "read";
  }

  @Override
  public void apply(Wavefront wave, Memory memory, long[] addresses, long lanes) {
    if (width.dwords() == 0) {
      int[] parts = wave.temporary(0);
      for (long rest = lanes; rest != 0; rest &= rest - 1) {
        int lane = Long.numberOfTrailingZeros(rest);
        parts[lane] = memory.load(addresses[lane], lane, bytes());
      }
      place(parts, wave.vector(register), lanes);
    }
    for (int i = 0; i < width.dwords(); i++) {
      memory.gather(addresses, i * Integer.BYTES, lanes, wave.vector(register + i));
    }
  }

  @Override
  public void apply(Wavefront wave, Memory memory, Footprint at, int distance) {
    int dwords = width.dwords();
    if (dwords == 0) {
      ((GlobalMemory) memory).readPart(at, bytes(), wave.temporary(0));
      place(wave.temporary(0), wave.vector(register), at.lanes());
    }
    for (int i = 0; i < dwords; i += 2) {
      int[] low = wave.vector(register + i);
      if (i + 1 == dwords) {
        memory.read(at, distance + i * Integer.BYTES, low);
      } else {
        memory.readPair(at, distance + i * Integer.BYTES, low, wave.vector(register + i + 1));
      }
    }
  }

  /** Puts bytes or halves, which are extended with zeros, into their part of the register. */
  private void place(int[] parts, int[] into, long lanes) {
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Long.numberOfTrailingZeros(rest);
      int value = width.extend(parts[lane]);
      into[lane] =
          switch (width.part()) {
            case WHOLE -> value;
            case LOW_HALF -> into[lane] & ~0xffff | value & 0xffff;
            case HIGH_HALF -> into[lane] & 0xffff | value << Short.SIZE;
          };
    }
  }
}
