package org.lanescope.simulator.access;

import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.Wavefront;

/** Writes the vector registers from {@code register} on to memory. */
record Store(Width width, int register) implements Transfer {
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
  public boolean applyUniform(Wavefront wave, Memory memory, long address, long lanes) {
    for (int i = 0; i < width.dwords(); i++) {
      memory.storeUniform(address + i * Integer.BYTES, lanes, wave.vector(register + i));
    }
    return width.dwords() > 0;
  }

  private void storePart(int[] from, Memory memory, long[] addresses, long lanes) {
    int shift = width.part() == Width.Part.HIGH_HALF ? Short.SIZE : 0;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Long.numberOfTrailingZeros(rest);
      memory.store(addresses[lane], lane, bytes(), from[lane] >>> shift);
    }
  }
}
