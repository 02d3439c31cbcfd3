package org.lanescope.ui.presentation.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a viewport shows. A step changes few cells, and text is what takes time to paint. */
public final class GridPicture {
  private final long topRow;
  private final List<GridViewport.Slot> slots;
  private final List<Object> frame = new ArrayList<>();
  private final List<List<Cell>> rows = new ArrayList<>();

  public GridPicture(GridViewport viewport) {
    Grid grid = viewport.grid();
    topRow = viewport.topRow();
    slots = viewport.columns();
    frame.addAll(
        List.of(topRow, slots, viewport.labels(), grid.rowHeadings(), grid.digestTitles()));
    for (GridViewport.Slot slot : slots) {
      frame.add(grid.column(slot.index()));
      for (int line = 0; line < grid.digestTitles().size(); line++) {
        frame.add(grid.digest(line, slot.index()));
      }
    }
    for (long row = topRow; row < viewport.endRow(); row++) {
      long index = row;
      frame.addAll(List.of(grid.row(row), grid.caption(row)));
      rows.add(slots.stream().map(slot -> grid.cell(index, slot.index())).toList());
    }
  }

  /** The cells that look different, or empty if more than cells does. */
  public Optional<List<CellPosition>> changesSince(GridPicture earlier) {
    if (!frame.equals(earlier.frame)) {
      return Optional.empty();
    }
    List<CellPosition> changes = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      for (int slot = 0; slot < slots.size(); slot++) {
        if (!rows.get(row).get(slot).equals(earlier.rows.get(row).get(slot))) {
          changes.add(new CellPosition(topRow + row, slots.get(slot).index()));
        }
      }
    }
    return Optional.of(changes);
  }
}
