package org.lanescope.isa;

/** A run of bits within the first two dwords of an instruction, or within the third. */
record Bits(int low, int width) {
  /** The bits from {@code high} down to {@code low}, as the manuals write them. */
  static Bits of(int high, int low) {
    return new Bits(low, high - low + 1);
  }

  /** Parses {@code 15:8} or {@code 16}. */
  static Bits parse(String text) {
    String[] ends = text.split(":");
    return of(Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]));
  }

  /** The dwords that hold these bits. Shifts wrap at 64, so the third counts from 0 again. */
  long within(long firstTwo, int third) {
    return low < Long.SIZE ? firstTwo : third;
  }

  long mask() {
    return ((1L << width) - 1) << low;
  }

  int unsigned(long words) {
    return (int) ((words & mask()) >>> low);
  }

  int signed(long words) {
    return (int) (words << (Long.SIZE - low - width) >> (Long.SIZE - width));
  }
}
