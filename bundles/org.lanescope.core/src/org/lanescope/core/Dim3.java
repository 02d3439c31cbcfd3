package org.lanescope.core;

/** A size or a position in a grid of three dimensions. */
public record Dim3(int x, int y, int z) {
  /** How many positions a grid of this size has. */
  public long volume() {
    return (long) x * y * z;
  }

  /** The position of the {@code index}th element in a grid of this size, x running fastest. */
  public Dim3 positionOf(long index) {
    return new Dim3((int) (index % x), (int) (index / x % y), (int) (index / x / y));
  }

  @Override
  public String toString() {
    return "(" + x + "," + y + "," + z + ")";
  }
}
