package org.lanescope.corefile.wave;

/** A field of a 32-bit word, from its lowest to its highest bit. */
record Bits(int low, int high) {
  static Bits at(int bit) {
    return new Bits(bit, bit);
  }

  int max() {
    return (int) ((1L << high - low + 1) - 1);
  }

  int in(int word) {
    return word >>> low & max();
  }

  /** A word that has only this field set. */
  int of(int value) {
    if ((value & ~max()) != 0) {
      throw new IllegalArgumentException(value + " does not fit in " + this);
    }
    return value << low;
  }
}
