package org.lanescope.ui.presentation.memory;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.WaveLane;
import org.lanescope.ui.presentation.Words;
import org.lanescope.ui.presentation.grid.Baselines;
import org.lanescope.ui.presentation.grid.Cell;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.Grid;
import org.lanescope.ui.presentation.grid.ValueFormat;

/** A region of memory as typed cells, of which a window has been read. */
public final class MemoryGrid implements Grid {
  private static final int LDS_ADDRESS_DIGITS = 4;

  private final Window window;
  private final MemoryStyle style;
  private final Optional<Baselines.Baseline<Window>> baseline;
  private final OptionalLong destination;
  private final Optional<HeatScale> heat;

  MemoryGrid(
      Window window,
      MemoryStyle style,
      Optional<Baselines.Baseline<Window>> baseline,
      OptionalLong destination) {
    this.window = window;
    this.style = style;
    this.baseline = baseline;
    this.destination = destination;
    this.heat = style.heatMap() ? HeatScale.of(window, style.format()) : Optional.empty();
  }

  public Region region() {
    return window.region();
  }

  public MemoryStyle style() {
    return style;
  }

  /** The cell that the user went to, in the first grid after that. */
  public Optional<CellPosition> destination() {
    return destination.stream().mapToObj(style::cellAt).findFirst();
  }

  public String summary() {
    String scope = window.span().length() < region().size() ? " nearby" : "";
    return Words.line(
        region().name(),
        Words.size(region().size()) + " as " + style.format().label(),
        heat.map(scale -> scale.label() + scope).orElse(""));
  }

  @Override
  public long rows() {
    return Math.ceilDiv(region().size(), style.rowBytes());
  }

  @Override
  public int columns() {
    return style.rowWidth();
  }

  @Override
  public List<Heading> rowHeadings() {
    return List.of(new Heading("Address", addressLabel(0).length()));
  }

  @Override
  public Row row(long row) {
    return new Row(List.of(addressLabel(row)), null, false);
  }

  @Override
  public Column column(int column) {
    int badge = showsBanks() ? Integer.toString(region().banks() - 1).length() : 0;
    return new Column("+" + column, "", style.format() + " in " + region() + badge, badge);
  }

  @Override
  public Cell cell(long row, int column) {
    long offset = style.offsetOf(row, column);
    if (!window.span().covers(new Span(offset, 1))) {
      return Cell.BLANK;
    }
    OptionalLong read = bitsAt(offset);
    if (read.isEmpty()) {
      return Cell.UNAVAILABLE;
    }
    long bits = read.getAsLong();
    return Cell.of(
            style.format().text(bits), style.format().isNaN(bits), formerBits(offset).isPresent())
        .decorated(
            heat.map(scale -> scale.heatOf(bits)).orElse(OptionalDouble.empty()),
            showsBanks() ? Integer.toString(region().bankAt(offset).orElseThrow()) : "");
  }

  @Override
  public List<String> describe(CellPosition position) {
    long offset = offsetOf(position);
    if (!window.span().covers(new Span(offset, 1))) {
      return List.of();
    }
    ValueFormat format = style.format();
    List<String> lines = new ArrayList<>();
    lines.add(
        addressOf(position)
            + " = "
            + value(position)
                .map(Value::text)
                .orElseGet(() -> "unavailable (" + window.shortfall() + ")"));
    lines.add(
        format.label()
            + " element "
            + offset / format.bytes()
            + ", row "
            + position.row()
            + ", column "
            + position.column());
    region()
        .bankAt(offset)
        .ifPresent(
            first -> {
              int last = region().bankAt(offset + format.bytes() - 1).orElseThrow();
              lines.add(first == last ? "bank " + first : "banks " + first + " and " + last);
            });
    formerBits(offset)
        .ifPresent(
            former ->
                lines.add(
                    "was " + format.literal(former) + " at stop " + baseline.orElseThrow().stop()));
    return lines;
  }

  @Override
  public Optional<Value> value(CellPosition position) {
    OptionalLong bits = bitsAt(offsetOf(position));
    return bits.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Value(
                Words.line(region().name(), addressOf(position).toString()),
                style.format().literal(bits.getAsLong())));
  }

  /** The lane through which the bytes were read, and so must be written. */
  @Nullable WaveLane scope() {
    return window.scope();
  }

  Address addressOf(CellPosition position) {
    return region().start().plus(offsetOf(position));
  }

  /** The bytes of whole rows. */
  Span rowsSpan(long firstRow, long count) {
    return new Span(style.offsetOf(firstRow, 0), count * style.rowBytes());
  }

  private long offsetOf(CellPosition position) {
    return style.offsetOf(position.row(), position.column());
  }

  private boolean showsBanks() {
    return style.banks() && region().banks() > 0;
  }

  private OptionalLong bitsAt(long offset) {
    return window.bitsAt(offset, style.format().bytes());
  }

  /** What the cell held at the baseline, if that was something else. */
  private OptionalLong formerBits(long offset) {
    OptionalLong now = bitsAt(offset);
    OptionalLong former =
        baseline
            .map(earlier -> earlier.value().bitsAt(offset, style.format().bytes()))
            .orElse(OptionalLong.empty());
    return now.isEmpty() || former.equals(now) ? OptionalLong.empty() : former;
  }

  private String addressLabel(long row) {
    long first = region().start().offset();
    int digits =
        Math.max(LDS_ADDRESS_DIGITS, Long.toHexString(first + region().size() - 1).length());
    return "0x" + HexFormat.of().toHexDigits(first + style.offsetOf(row, 0), digits);
  }
}
