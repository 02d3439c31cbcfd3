package org.lanescope.simulator.access;

import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.Wavefront;

/** Reads memory into the vector registers from {@code register} on. */
record Load(Width width, int register) implements Transfer {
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
      loadPart(wave.vector(register), memory, addresses, lanes);
    }
    for (int i = 0; i < width.dwords(); i++) {
      memory.gather(addresses, i * Integer.BYTES, lanes, wave.vector(register + i));
    }
  }

  @Override
  public boolean applyUniform(Wavefront wave, Memory memory, long address, long lanes) {
    for (int i = 0; i < width.dwords(); i++) {
      memory.loadUniform(address + i * Integer.BYTES, lanes, wave.vector(register + i));
    }
    return width.dwords() > 0;
  }

  private void loadPart(int[] into, Memory memory, long[] addresses, long lanes) {
    int signShift = width.signed() ? Integer.SIZE - bytes() * Byte.SIZE : 0;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Long.numberOfTrailingZeros(rest);
      int value = memory.load(addresses[lane], lane, bytes()) << signShift >> signShift;
      into[lane] =
          switch (width.part()) {
            case WHOLE -> value;
            case LOW_HALF -> into[lane] & ~0xffff | value & 0xffff;
            case HIGH_HALF -> into[lane] & 0xffff | value << Short.SIZE;
          };
    }
  }
}
