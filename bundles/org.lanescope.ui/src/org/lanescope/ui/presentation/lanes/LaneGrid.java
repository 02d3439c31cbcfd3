package org.lanescope.ui.presentation.lanes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.lanescope.core.Focus;
import org.lanescope.core.Register;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.ui.presentation.grid.Cell;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.CellRange;
import org.lanescope.ui.presentation.grid.Grid;

/** Lanes by the user's expressions, and then by vector registers. */
public final class LaneGrid implements Grid {
  private final long stop;
  private final LaneRows rows;
  private final List<LaneCells> columns;
  private final OptionalInt added;

  LaneGrid(long stop, LaneRows rows, List<LaneCells> columns, OptionalInt added) {
    this.stop = stop;
    this.rows = rows;
    this.columns = columns;
    this.added = added;
  }

  public long stop() {
    return stop;
  }

  public Wave wave() {
    return rows.wave();
  }

  public int focusedLane() {
    return rows.focus().lane();
  }

  public int focusedRow() {
    return rows.focused();
  }

  /** The column that the user added, in the first grid after that. */
  public OptionalInt addedColumn() {
    return added;
  }

  public List<LaneColumn> registersIn(CellRange range) {
    return in(range, RegisterCells.class).map(RegisterCells::column).toList();
  }

  public List<Watch> watchesIn(CellRange range) {
    return in(range, WatchCells.class).map(WatchCells::watch).toList();
  }

  public String summary() {
    return rows.summary();
  }

  @Override
  public long rows() {
    return rows.count();
  }

  @Override
  public int columns() {
    return columns.size();
  }

  @Override
  public List<Heading> rowHeadings() {
    return rows.headings();
  }

  @Override
  public Row row(long row) {
    return rows.row((int) row);
  }

  @Override
  public Column column(int column) {
    return columns.get(column).head();
  }

  @Override
  public List<String> describeColumn(int column) {
    return columns.get(column).describe();
  }

  @Override
  public List<String> digestTitles() {
    return columns.getFirst() instanceof WatchCells ? WatchCells.DIGESTS : List.of();
  }

  @Override
  public Digest digest(int line, int column) {
    return columns.get(column) instanceof WatchCells cells ? cells.digest(line) : Digest.NONE;
  }

  @Override
  public Cell cell(long row, int column) {
    return columns.get(column).cell((int) row);
  }

  @Override
  public List<String> describe(CellPosition position) {
    int row = (int) position.row();
    LaneCells cells = cellsAt(position);
    List<String> lines = new ArrayList<>();
    lines.add(cells.name() + " = " + cells.literal(row).describe(text -> text));
    lines.add(rows.describe(row));
    lines.addAll(cells.remarks(row));
    return lines;
  }

  @Override
  public Optional<Value> value(CellPosition position) {
    Focus focus = focusAt(position.row());
    LaneCells cells = cellsAt(position);
    String name = cells.name() + " in lane " + focus.lane() + " of wave " + focus.wave();
    return cells.literal((int) position.row()).known().map(text -> new Value(name, text));
  }

  /** A row's lane, in the frame that the grid shows. */
  Focus focusAt(long row) {
    WaveLane lane = rows.lane((int) row);
    return new Focus(lane.wave(), lane.lane(), rows.focus().frame());
  }

  LaneCells cellsAt(CellPosition position) {
    return columns.get(position.column());
  }

  /** All registers of the wave, if any is shown. */
  List<Register> registers() {
    return columns.getLast() instanceof RegisterCells cells
        ? cells.registers().registers()
        : List.of();
  }

  private <T> Stream<T> in(CellRange range, Class<T> type) {
    return columns.subList(range.firstColumn(), range.lastColumn() + 1).stream()
        .filter(type::isInstance)
        .map(type::cast);
  }
}
