package org.lanescope.ui.presentation.lanes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.lanescope.core.Dim3;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Wave;
import org.lanescope.core.WavePosition;
import org.lanescope.ui.presentation.WaveMask;
import org.lanescope.ui.presentation.Words;
import org.lanescope.ui.presentation.grid.Baselines;
import org.lanescope.ui.presentation.grid.Cell;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.Grid;

/** The lanes of one wave by its vector registers. */
public final class LaneGrid implements Grid {
  private final long stop;
  private final WaveMask exec;
  private final int focusedLane;
  private final List<LaneColumn> columns;
  private final VectorFile registers;
  private final Optional<Baselines.Baseline<VectorFile>> baseline;

  LaneGrid(
      long stop,
      Wave wave,
      int focusedLane,
      List<LaneColumn> columns,
      VectorFile registers,
      Optional<Baselines.Baseline<VectorFile>> baseline) {
    this.stop = stop;
    this.exec = WaveMask.execOf(wave);
    this.focusedLane = focusedLane;
    this.columns = columns;
    this.registers = registers;
    this.baseline = baseline;
  }

  public long stop() {
    return stop;
  }

  public Wave wave() {
    return exec.wave();
  }

  public int focusedLane() {
    return focusedLane;
  }

  public List<LaneColumn> laneColumns() {
    return columns;
  }

  public String summary() {
    return Words.line(
        "Wave " + wave().id(),
        wave().position().known().map(position -> "workgroup " + position.workgroup()).orElse(""),
        exec.mask().known().map(mask -> exec.fraction() + " active").orElse("EXEC unavailable"));
  }

  @Override
  public long rows() {
    return exec.size();
  }

  @Override
  public int columns() {
    return columns.size();
  }

  @Override
  public List<Heading> rowHeadings() {
    int widest =
        wave()
            .position()
            .known()
            .map(WavePosition::workgroupSize)
            .filter(Dim3::isKnown)
            .map(size -> size.positionOf(size.volume() - 1).toString().length())
            .orElse(0);
    return List.of(new Heading("Lane", 2), new Heading("Work-item", widest));
  }

  @Override
  public Row row(long row) {
    int lane = (int) row;
    String workItem = wave().workItem(lane).map(Dim3::toString).orElse("");
    return new Row(
        List.of(Integer.toString(lane), workItem), exec.state(lane), lane == focusedLane);
  }

  @Override
  public Column column(int column) {
    LaneColumn shown = columns.get(column);
    return new Column(shown.title(), shown.format().label(), shown.toString(), 0);
  }

  @Override
  public Cell cell(long row, int column) {
    CellPosition position = new CellPosition(row, column);
    LaneFormat format = columns.get(column).format();
    return bits(position)
        .known()
        .map(
            bits ->
                Cell.of(format.text(bits), format.hasNaN(bits), formerBits(position).isPresent()))
        .orElse(Cell.UNAVAILABLE);
  }

  @Override
  public List<String> describe(CellPosition position) {
    int lane = (int) position.row();
    LaneColumn column = columns.get(position.column());
    Reading<Long> bits = bits(position);
    List<String> lines = new ArrayList<>();
    lines.add(column.title() + " = " + bits.describe(column.format()::literal));
    lines.add(
        "lane "
            + lane
            + wave().workItem(lane).map(item -> ", work-item " + item).orElse("")
            + ", "
            + exec.state(lane).label());
    bits.known().ifPresent(known -> lines.add(otherReadings(column.format(), known)));
    formerBits(position)
        .ifPresent(
            former ->
                lines.add(
                    "was "
                        + column.format().literal(former)
                        + " at stop "
                        + baseline.orElseThrow().stop()));
    return lines;
  }

  @Override
  public Optional<Value> value(CellPosition position) {
    LaneColumn column = columns.get(position.column());
    String name = column.title() + " in lane " + position.row() + " of wave " + wave().id();
    return bits(position).known().map(bits -> new Value(name, column.format().literal(bits)));
  }

  List<Register> registers() {
    return registers.registers();
  }

  Reading<Long> bits(CellPosition position) {
    return registers.read(columns.get(position.column()), (int) position.row());
  }

  /** What the cell held at the baseline, if that was something else. */
  private Optional<Long> formerBits(CellPosition position) {
    LaneColumn column = columns.get(position.column());
    return baseline
        .flatMap(earlier -> earlier.value().read(column, (int) position.row()).known())
        .filter(former -> bits(position).known().filter(now -> !now.equals(former)).isPresent());
  }

  private static String otherReadings(LaneFormat shown, long bits) {
    List<LaneFormat> usual =
        shown.isPair()
            ? List.of(LaneFormat.PAIR_HEX, LaneFormat.PAIR_SIGNED, LaneFormat.F64)
            : List.of(LaneFormat.HEX, LaneFormat.SIGNED, LaneFormat.F32);
    return usual.stream()
        .filter(format -> format != shown)
        .map(format -> "as " + format.label() + " " + format.literal(bits))
        .collect(Collectors.joining(", "));
  }
}
