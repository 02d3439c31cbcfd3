package org.lanescope.ui.presentation.workgroups;

import java.util.OptionalLong;
import org.lanescope.core.Dim3;

/**
 * Lays workgroups out in rows of square cells.
 *
 * @param pitch a cell and its gap, in points
 */
public record MapLayout(long size, int columns, int pitch) {
  private static final int MIN_PITCH = 8;
  private static final int MAX_PITCH = 24;

  /**
   * Takes the largest cells with which all is in sight, or else the smallest. A grid of several
   * dimensions keeps its own rows if they fit.
   */
  public static MapLayout of(Dim3 grid, int width, int height) {
    boolean keepsRows = grid.volume() > grid.x() && grid.x() > 1 && grid.x() <= width / MIN_PITCH;
    for (int pitch = MAX_PITCH; ; pitch--) {
      int columns = keepsRows ? grid.x() : Math.max(1, width / pitch);
      var layout = new MapLayout(grid.volume(), columns, pitch);
      if (pitch == MIN_PITCH || columns * pitch <= width && layout.rows() <= height / pitch) {
        return layout;
      }
    }
  }

  public long rows() {
    return Math.ceilDiv(size, columns);
  }

  public long rowOf(long workgroup) {
    return workgroup / columns;
  }

  /** The workgroup at a point, measured from the corner of a row. */
  public OptionalLong at(long topRow, int x, int y) {
    long workgroup = (topRow + y / pitch) * columns + x / pitch;
    return x >= 0 && y >= 0 && x / pitch < columns && workgroup < size
        ? OptionalLong.of(workgroup)
        : OptionalLong.empty();
  }
}
