package org.lanescope.ui.presentation.grid;

/** A rectangle of cells; both corners belong to it. */
public record CellRange(long firstRow, long lastRow, int firstColumn, int lastColumn) {
  public static CellRange between(CellPosition one, CellPosition other) {
    return new CellRange(
        Math.min(one.row(), other.row()), Math.max(one.row(), other.row()),
        Math.min(one.column(), other.column()), Math.max(one.column(), other.column()));
  }

  public static CellRange all(Grid grid) {
    return new CellRange(0, grid.rows() - 1, 0, grid.columns() - 1);
  }

  public boolean contains(long row, int column) {
    return row >= firstRow && row <= lastRow && column >= firstColumn && column <= lastColumn;
  }

  public boolean isOneCell() {
    return firstRow == lastRow && firstColumn == lastColumn;
  }
}
