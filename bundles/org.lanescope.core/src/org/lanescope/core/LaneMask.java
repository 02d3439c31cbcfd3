package org.lanescope.core;

import java.util.HexFormat;
import java.util.stream.IntStream;

/** One bit for each lane of a wave, lane 0 lowest. Bits past the wave's size are dropped. */
public record LaneMask(long bits, int size) {
  public LaneMask {
    bits &= lowBits(size);
  }

  /** The lowest {@code count} lanes. */
  public static LaneMask first(int count, int size) {
    return new LaneMask(lowBits(count), size);
  }

  private static long lowBits(int count) {
    return count >= Long.SIZE ? -1L : (1L << count) - 1;
  }

  public boolean has(int lane) {
    return lane >= 0 && lane < size && (bits >>> lane & 1) != 0;
  }

  public int count() {
    return Long.bitCount(bits);
  }

  public boolean isEmpty() {
    return bits == 0;
  }

  /** The lanes that are set, lowest first. */
  public IntStream lanes() {
    return IntStream.range(0, size).filter(this::has);
  }

  /** Hexadecimal, padded to the size of the wave. */
  @Override
  public String toString() {
    return "0x" + HexFormat.of().toHexDigits(bits, size / 4);
  }
}
