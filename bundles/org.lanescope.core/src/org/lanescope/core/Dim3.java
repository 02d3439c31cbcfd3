package org.lanescope.core;

/** A size or a position in a grid of three dimensions. */
public record Dim3(int x, int y, int z) {
  /** A size that a target does not know, as a log does not that of a grid. */
  public static final Dim3 UNKNOWN = new Dim3(-1, -1, -1);

  public boolean isKnown() {
    return !equals(UNKNOWN);
  }

  /** How many positions a grid of this size has. */
  public long volume() {
    return (long) x * y * z;
  }

  /** The position of the {@code index}th element in a grid of this size, x running fastest. */
  public Dim3 positionOf(long index) {
    return new Dim3((int) (index % x), (int) (index / x % y), (int) (index / x / y));
  }

  /** The inverse of {@link #positionOf}. */
  public long indexOf(Dim3 position) {
    return ((long) position.z * y + position.y) * x + position.x;
  }

  /** Whether a grid of this size has the position. */
  public boolean contains(Dim3 position) {
    return position.x < x && position.y < y && position.z < z;
  }

  @Override
  public String toString() {
    return isKnown() ? "(" + x + "," + y + "," + z + ")" : "unavailable";
  }
}
