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

  int stride(Wavefront wave) {
    return wave.scalar(register + 1) >>> Short.SIZE & STRIDE_MASK;
  }

  /** Bytes if there is no stride. */
  long records(Wavefront wave) {
    return Integer.toUnsignedLong(wave.scalar(register + 2));
  }

  long bytes(Wavefront wave) {
    return records(wave) * Math.max(1, stride(wave));
  }

  /** Whether it is neither made of records nor swizzled. */
  boolean isRaw(Wavefront wave) {
    return wave.scalar(register + 1) >>> Short.SIZE == 0;
  }

  boolean isPrivate(Wavefront wave) {
    return (wave.scalar(register + 3) & PrivateMemory.DESCRIPTOR_ADDS_LANE) != 0;
  }
}
