package org.lanescope.simulator.access;

import org.lanescope.simulator.memory.Footprint;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.Wavefront;

/** Writes the vector registers from {@code register} on to memory. */
record Store(Width width, int register) implements Move {
  @Override
  public int bytes() {
    return width.bytes();
  }

  @Override
  public String noun() {
    return "write";
  }

  @Override
  public void apply(Wavefront wave, Memory memory, long[] addresses, long lanes) {
    if (width.dwords() == 0) {
      storePart(wave.vector(register), memory, addresses, lanes);
    }
    for (int i = 0; i < width.dwords(); i++) {
      memory.scatter(addresses, i * Integer.BYTES, lanes, wave.vector(register + i));
    }
  }

  @Override
  public void apply(Wavefront wave, Memory memory, Footprint at, int distance) {
    int dwords = width.dwords();
    if (dwords == 0) {
      ((GlobalMemory) memory).writePart(at, bytes(), wave.vector(register), shift());
    }
    for (int i = 0; i < dwords; i += 2) {
      int[] low = wave.vector(register + i);
      if (i + 1 == dwords) {
        memory.write(at, distance + i * Integer.BYTES, low);
      } else {
        memory.writePair(at, distance + i * Integer.BYTES, low, wave.vector(register + i + 1));
      }
    }
  }

  private int shift() {
    return width.part() == Width.Part.HIGH_HALF ? Short.SIZE : 0;
  }

  private void storePart(int[] from, Memory memory, long[] addresses, long lanes) {
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Long.numberOfTrailingZeros(rest);
      memory.store(addresses[lane], lane, bytes(), from[lane] >>> shift());
    }
  }
}
