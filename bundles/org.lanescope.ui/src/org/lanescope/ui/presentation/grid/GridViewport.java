package org.lanescope.ui.presentation.grid;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * The part of a grid that is in sight, and where its rows and columns lie. It scrolls by whole rows
 * and columns and measures only what is in sight, so its cost does not grow with the grid.
 *
 * <p>A column widens for a longer value but never narrows, so that the grid keeps still while the
 * user steps.
 */
public final class GridViewport {
  private static final int MIN_CHARACTERS = 3;

  private final Map<String, Integer> groupWidths = new HashMap<>();
  private Grid grid = new NoGrid();
  private GridMetrics metrics;
  private int width;
  private int height;
  private long topRow;
  private int leftColumn;
  private List<Slot> labels = List.of();
  private List<Slot> columns = List.of();

  /** Where a column, or a row label, lies. */
  public record Slot(int index, int x, int width) {
    public int right() {
      return x + width;
    }
  }

  public GridViewport(GridMetrics metrics) {
    this.metrics = metrics;
  }

  public Grid grid() {
    return grid;
  }

  public GridMetrics metrics() {
    return metrics;
  }

  public void show(Grid newGrid) {
    grid = newGrid;
    scrollTo(topRow, leftColumn);
  }

  public void setMetrics(GridMetrics newMetrics) {
    metrics = newMetrics;
    groupWidths.clear();
    scrollTo(topRow, leftColumn);
  }

  public void resize(int newWidth, int newHeight) {
    width = newWidth;
    height = newHeight;
    scrollTo(topRow, leftColumn);
  }

  public long topRow() {
    return topRow;
  }

  public int leftColumn() {
    return leftColumn;
  }

  /** How many rows fit without being cut; at least one. */
  public int wholeRows() {
    return Math.max(1, (height - bodyTop()) / metrics.rowHeight());
  }

  /** The row after the last one that is at least partly in sight. */
  public long endRow() {
    return Math.min(grid.rows(), topRow + wholeRows() + 1);
  }

  /** How many columns are in sight without being cut; at least one. */
  public int wholeColumns() {
    return Math.max(1, (int) columns.stream().filter(slot -> slot.right() <= width).count());
  }

  public List<Slot> labels() {
    return labels;
  }

  /** The columns that are at least partly in sight. */
  public List<Slot> columns() {
    return columns;
  }

  /** Where the row labels end and the cells begin. */
  public int labelsEnd() {
    return labels.isEmpty() ? 0 : labels.getLast().right();
  }

  /** Where the header and the digests end, and the rows begin. */
  public int bodyTop() {
    return metrics.headerHeight() + grid.digestTitles().size() * metrics.rowHeight();
  }

  /** The line of digests at this height, if there is one. */
  public OptionalInt digestAt(int y) {
    return y >= metrics.headerHeight() && y < bodyTop()
        ? OptionalInt.of((y - metrics.headerHeight()) / metrics.rowHeight())
        : OptionalInt.empty();
  }

  public int yOf(long row) {
    return bodyTop() + (int) (row - topRow) * metrics.rowHeight();
  }

  /** Empty over the header and past the last row. */
  public OptionalLong rowAt(int y) {
    long row = nearestRow(y);
    return y >= bodyTop() && row < grid.rows() ? OptionalLong.of(row) : OptionalLong.empty();
  }

  /** Empty over the row labels and past the last column. */
  public OptionalInt columnAt(int x) {
    return columns.stream()
        .filter(slot -> x >= slot.x() && x < slot.right())
        .mapToInt(Slot::index)
        .findFirst();
  }

  /** The cell to which a drag has come, also when it has left the viewport. */
  public CellPosition nearest(int x, int y) {
    int beyond = x < labelsEnd() ? leftColumn - 1 : leftColumn + wholeColumns();
    return clamp(new CellPosition(nearestRow(y), columnAt(x).orElse(beyond)));
  }

  public CellPosition clamp(CellPosition position) {
    return new CellPosition(
        Math.clamp(position.row(), 0, Math.max(0, grid.rows() - 1)),
        Math.clamp(position.column(), 0, Math.max(0, grid.columns() - 1)));
  }

  /** Scrolls as near to this corner as leaves no needless gap at the far edges. */
  public void scrollTo(long row, int column) {
    topRow = Math.clamp(row, 0, Math.max(0, grid.rows() - wholeRows()));
    leftColumn = Math.clamp(column, 0, Math.max(0, grid.columns() - 1));
    placeLabels();
    placeColumns();
    while (leftColumn > 0
        && !columns.isEmpty()
        && columns.getLast().right() + measure(leftColumn - 1) <= width) {
      leftColumn--;
      placeColumns();
    }
    if (!columns.isEmpty() && columns.size() == grid.columns()) {
      shareSpareRoom();
    }
  }

  /** Scrolls by the least that brings the whole cell into sight. */
  public void reveal(CellPosition position) {
    long row = Math.clamp(topRow, position.row() - wholeRows() + 1, position.row());
    boolean inSight =
        position.column() >= leftColumn && position.column() < leftColumn + wholeColumns();
    if (inSight || position.column() < leftColumn) {
      scrollTo(row, Math.min(leftColumn, position.column()));
      return;
    }
    int left = position.column();
    int room = width - labelsEnd() - measure(left);
    while (left > 0 && measure(left - 1) <= room) {
      left--;
      room -= measure(left);
    }
    scrollTo(row, left);
  }

  private long nearestRow(int y) {
    return topRow + Math.floorDiv(y - bodyTop(), metrics.rowHeight());
  }

  private void placeLabels() {
    List<Slot> placed = new ArrayList<>();
    int x = grid.row(topRow).lane() == null ? 0 : metrics.symbolWidth();
    for (Grid.Heading heading : grid.rowHeadings()) {
      // The first title may reach back over the symbols.
      int title = metrics.smallWidth(heading.title().length()) - (placed.isEmpty() ? x : 0);
      int needed = Math.max(metrics.width(heading.characters()), title) + 2 * metrics.padding();
      placed.add(new Slot(placed.size(), x, needed));
      x += needed;
    }
    labels = List.copyOf(placed);
  }

  private void placeColumns() {
    // Measuring one column can widen the earlier ones of its group, so all are measured first.
    int x = labelsEnd();
    for (int column = leftColumn; column < grid.columns() && x < width; column++) {
      x += measure(column);
    }
    List<Slot> placed = new ArrayList<>();
    x = labelsEnd();
    for (int column = leftColumn; column < grid.columns() && x < width; column++) {
      placed.add(
          new Slot(column, x, groupWidths.getOrDefault(grid.column(column).widthGroup(), 0)));
      x = placed.getLast().right();
    }
    columns = List.copyOf(placed);
  }

  private void shareSpareRoom() {
    int extra =
        Math.clamp((width - columns.getLast().right()) / columns.size(), 0, metrics.width(2));
    columns =
        columns.stream()
            .map(
                slot ->
                    new Slot(slot.index(), slot.x() + slot.index() * extra, slot.width() + extra))
            .toList();
  }

  private int measure(int column) {
    int characters = MIN_CHARACTERS;
    for (long row = topRow; row < endRow(); row++) {
      characters = Math.max(characters, grid.cell(row, column).text().length());
    }
    for (int line = 0; line < grid.digestTitles().size(); line++) {
      characters = Math.max(characters, grid.digest(line, column).text().length());
    }
    Grid.Column head = grid.column(column);
    int badge = head.badgeCharacters() == 0 ? 0 : metrics.smallWidth(head.badgeCharacters()) + 2;
    int format = head.format().isEmpty() ? 0 : metrics.smallWidth(head.format().length() + 1);
    int needed =
        Math.max(
            metrics.width(characters) + badge, metrics.width(head.shownTitle().length()) + format);
    return groupWidths.merge(head.widthGroup(), needed + 2 * metrics.padding(), Math::max);
  }
}
