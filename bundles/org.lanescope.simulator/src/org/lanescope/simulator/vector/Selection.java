package org.lanescope.simulator.vector;

/** A byte, a half or the whole of a dword. */
record Selection(int shift, int width) {
  static final Selection LOW_HALF = new Selection(0, Short.SIZE);
  static final Selection HIGH_HALF = new Selection(Short.SIZE, Short.SIZE);
  static final Selection WHOLE = new Selection(0, Integer.SIZE);

  static Selection ofSdwa(int code) {
    return switch (code) {
      case 0, 1, 2, 3 -> new Selection(code * Byte.SIZE, Byte.SIZE);
      case 4 -> LOW_HALF;
      case 5 -> HIGH_HALF;
      default -> WHOLE;
    };
  }

  boolean isWhole() {
    return width == Integer.SIZE;
  }

  int mask() {
    return -1 >>> (Integer.SIZE - width) << shift;
  }

  int extract(int dword, boolean signed) {
    int atTop = dword << (Integer.SIZE - width - shift);
    return signed ? atTop >> (Integer.SIZE - width) : atTop >>> (Integer.SIZE - width);
  }
}
