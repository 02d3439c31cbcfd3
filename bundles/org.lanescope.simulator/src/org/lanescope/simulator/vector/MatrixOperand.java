package org.lanescope.simulator.vector;

import org.lanescope.simulator.vector.MatrixLayout.Place;
import org.lanescope.simulator.wave.Wavefront;

/**
 * The elements of a matrix in a run of vector registers, block by block and line by line.
 *
 * @param bitOffsets where each starts, counted from the first register
 */
record MatrixOperand(int register, int width, byte[] lanes, short[] bitOffsets) {
  /** Finds an element of a line of a block. */
  @FunctionalInterface
  interface Locator {
    Place place(int block, int line, int index);
  }

  static MatrixOperand of(
      int register, int width, int blocks, int lines, int length, Locator locator) {
    int count = blocks * lines * length;
    byte[] lanes = new byte[count];
    short[] bitOffsets = new short[count];
    for (int i = 0; i < count; i++) {
      Place place = locator.place(i / length / lines, i / length % lines, i % length);
      lanes[i] = (byte) place.lane();
      bitOffsets[i] = (short) (place.position() * width);
    }
    return new MatrixOperand(register, width, lanes, bitOffsets);
  }

  int count() {
    return lanes.length;
  }

  /** Whether an element is in the upper half of its register. */
  boolean isHigh(int element) {
    return (bitOffsets[element] & Short.SIZE) != 0;
  }

  /** An element in the low bits, with garbage above. */
  long read(Wavefront wave, int element) {
    int first = register + bitOffsets[element] / Integer.SIZE;
    int dword = wave.vector(first)[lanes[element]];
    return width == Long.SIZE
        ? Loops.join(dword, wave.vector(first + 1)[lanes[element]])
        : dword >>> bitOffsets[element];
  }

  void write(Wavefront wave, int element, long bits) {
    int first = register + bitOffsets[element] / Integer.SIZE;
    int lane = lanes[element];
    int[] values = wave.vector(first);
    int mask = width == Short.SIZE ? 0xffff << bitOffsets[element] : -1;
    values[lane] = values[lane] & ~mask | (int) bits << bitOffsets[element] & mask;
    if (width == Long.SIZE) {
      wave.vector(first + 1)[lane] = (int) (bits >>> Integer.SIZE);
    }
  }
}
