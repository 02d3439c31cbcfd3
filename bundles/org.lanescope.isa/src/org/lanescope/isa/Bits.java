package org.lanescope.isa;

/** A run of bits in the first 64 of an instruction. */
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
