package org.lanescope.simulator.host;

/**
 * Rows of bytes in memory, and slices of rows.
 *
 * @param pitch from the start of one row to that of the next
 * @param slicePitch the same for slices
 */
record Pitched(long address, long pitch, long slicePitch) {
  /** The size of what is copied or filled; the width is in bytes. */
  record Extent(long width, long height, long depth) {}

  static Pitched rows(long address, long pitch) {
    return new Pitched(address, pitch, 0);
  }

  /** From the fields of a {@code hipPitchedPtr}. */
  static Pitched slices(long address, long pitch, long rowsOfSlice) {
    return new Pitched(address, pitch, pitch * rowsOfSlice);
  }

  long at(long x, long y, long z) {
    return address + x + y * pitch + z * slicePitch;
  }

  Pitched from(long x, long y, long z) {
    return new Pitched(at(x, y, z), pitch, slicePitch);
  }
}
