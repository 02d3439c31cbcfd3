package org.lanescope.simulator.access;

import org.lanescope.simulator.memory.PrivateMemory;
import org.lanescope.simulator.wave.Wavefront;

/** The descriptor of a buffer, in four scalar registers from {@code register} on. */
record BufferResource(int register) {
  private static final long START_MASK = (1L << 48) - 1;
  private static final int STRIDE_MASK = (1 << 14) - 1;

  long start(Wavefront wave) {
    return wave.scalar64(register) & START_MASK;
  }

  /** The descriptor counts records of its stride, or bytes if it has none. */
  long bytes(Wavefront wave) {
    int stride = wave.scalar(register + 1) >>> Short.SIZE & STRIDE_MASK;
    return Integer.toUnsignedLong(wave.scalar(register + 2)) * Math.max(1, stride);
  }

  /** Whether it is neither made of records nor swizzled. */
  boolean isRaw(Wavefront wave) {
    return wave.scalar(register + 1) >>> Short.SIZE == 0;
  }

  boolean isPrivate(Wavefront wave) {
    return (wave.scalar(register + 3) & PrivateMemory.DESCRIPTOR_ADDS_LANE) != 0;
  }
}
