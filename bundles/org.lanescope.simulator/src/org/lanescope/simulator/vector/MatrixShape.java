package org.lanescope.simulator.vector;

/**
 * The sizes in {@code D = A * B + C}, for each of some independent blocks. A has {@code rows} by
 * {@code depth} elements, of which a sparse one stores two in every four.
 */
record MatrixShape(int blocks, int rows, int columns, int depth, boolean sparse) {
  /** How many elements of a row of A are stored. */
  int storedDepth() {
    return sparse ? depth / 2 : depth;
  }
}
