package org.lanescope.workbench.harness;

import static org.assertj.core.api.Assertions.assertThat;

import org.lanescope.ui.presentation.lanes.LaneGrid;

/** What the C++20 example computes, worked out from its source. Work-items count within a tile. */
public final class Sharpen {
  public static final String CONDITION = "blockIdx.x == 3 && v < 0";
  public static final int COLUMNS = 16;

  /** The work-item of the fourth tile's dead pixel. */
  public static final int DEAD = 5 * COLUMNS + 9;

  private static final int ROWS = 8;

  private Sharpen() {}

  public static float pixel(int tile, int item) {
    boolean dead = tile == 0 && item == 6 || tile == 3 && item == DEAD;
    return dead ? 0 : 100 + item % COLUMNS * 1.5f + tile * ROWS + item / COLUMNS;
  }

  /** The lambda's variable {@code v}. */
  public static float mixed(int tile, int item) {
    float left = pixel(tile, item % COLUMNS == 0 ? item : item - 1);
    float right = pixel(tile, item % COLUMNS == COLUMNS - 1 ? item : item + 1);
    return (4 * pixel(tile, item) - left - right) / 2;
  }

  /** Checks the first column of the Lanes view, whose first row is this work-item. */
  public static void assertShowsMixed(LaneGrid grid, int tile, int firstItem) {
    for (int row = 0; row < grid.rows(); row++) {
      assertThat(Float.parseFloat(grid.cell(row, 0).text()))
          .as("v in row %d", row)
          .isEqualTo(mixed(tile, firstItem + row));
    }
  }
}
