package org.lanescope.ui.presentation.memory;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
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

  /** Enough for any bank and any lane. */
  private static final int BADGE_DIGITS = 2;

  private final Window window;
  private final MemoryStyle style;
  private final Layout layout;
  private final Optional<Baselines.Baseline<Window>> baseline;
  private final OptionalLong destination;
  private final Highlights highlights;
  private final Map<Section, HeatScale> heat = new IdentityHashMap<>();

  /** The bytes of one cell. */
  private record Slot(Section section, long offset) {
    ValueFormat format() {
      return section.format();
    }

    OptionalLong bitsIn(Window window) {
      return window.bitsAt(offset, format().bytes());
    }
  }

  MemoryGrid(
      Window window,
      MemoryStyle style,
      Layout layout,
      Optional<Baselines.Baseline<Window>> baseline,
      OptionalLong destination,
      Highlights highlights) {
    this.window = window;
    this.style = style;
    this.layout = layout;
    this.baseline = baseline;
    this.destination = destination;
    this.highlights = highlights;
    if (style.heatMap()) {
      for (Section section : layout.sections()) {
        HeatScale.of(window, section).ifPresent(scale -> heat.put(section, scale));
      }
    }
  }

  public Region region() {
    return window.region();
  }

  public MemoryStyle style() {
    return style;
  }

  /** Whether the rows are grouped by the kernel's {@code __shared__} variables. */
  public boolean hasVariables() {
    return layout.hasVariables();
  }

  /** The cell that the user went to, in the first grid after that. */
  public Optional<CellPosition> destination() {
    return destination.stream().mapToObj(layout::cellAt).findFirst();
  }

  public String summary() {
    String scope = window.span().length() < region().size() ? " nearby" : "";
    return Words.line(
        region().name(),
        Words.size(region().size()) + (hasVariables() ? "" : " as " + style.format().label()),
        heat.size() == 1 ? heat.values().iterator().next().label() + scope : "");
  }

  @Override
  public long rows() {
    return layout.rows();
  }

  @Override
  public int columns() {
    return layout.columns();
  }

  @Override
  public List<Heading> rowHeadings() {
    Heading address = new Heading("Address", addressLabel(0).length());
    int index =
        layout.sections().stream()
            .mapToInt(section -> section.indexAt(section.span().end() - 1).length())
            .max()
            .orElse(0);
    return hasVariables() ? List.of(address, new Heading("Index", index)) : List.of(address);
  }

  @Override
  public Row row(long row) {
    Layout.Line line = layout.line(row);
    long offset = line.section().offsetOf(line.row());
    String address = addressLabel(offset);
    return new Row(
        hasVariables() ? List.of(address, line.section().indexAt(offset)) : List.of(address),
        null,
        false);
  }

  @Override
  public Optional<String> caption(long row) {
    Layout.Line line = layout.line(row);
    return Optional.ofNullable(line.section().caption()).filter(_ -> line.row() == 0);
  }

  @Override
  public Column column(int column) {
    int badge = showsBanks() || highlights.access() != null ? BADGE_DIGITS : 0;
    return new Column(
        "+" + column, "", layout.sections().getLast().format() + " in " + region() + badge, badge);
  }

  @Override
  public Cell cell(long row, int column) {
    return slotAt(new CellPosition(row, column)).map(this::cell).orElse(Cell.BLANK);
  }

  private Cell cell(Slot slot) {
    OptionalLong read = slot.bitsIn(window);
    if (read.isEmpty()) {
      return Cell.UNAVAILABLE;
    }
    long bits = read.getAsLong();
    HeatScale scale = heat.get(slot.section());
    return Cell.of(
            slot.format().text(bits), slot.format().isNaN(bits), formerBits(slot).isPresent())
        .decorated(
            scale == null ? OptionalDouble.empty() : scale.heatOf(bits),
            badgeOf(slot),
            highlights.marks(bytesOf(slot)));
  }

  private String badgeOf(Slot slot) {
    String lane = highlights.lane(bytesOf(slot));
    return lane.isEmpty() && showsBanks()
        ? Integer.toString(region().bankAt(slot.offset()).orElseThrow())
        : lane;
  }

  /** The cell's place in its address space. */
  private Span bytesOf(Slot slot) {
    return new Span(region().start().offset() + slot.offset(), slot.format().bytes());
  }

  @Override
  public List<String> describe(CellPosition position) {
    return slotAt(position)
        .map(slot -> describe(slot, position))
        .orElseGet(() -> caption(position.row()).stream().toList());
  }

  private List<String> describe(Slot slot, CellPosition position) {
    ValueFormat format = slot.format();
    long offset = slot.offset();
    List<String> lines = new ArrayList<>();
    lines.add(
        region().start().plus(offset)
            + " = "
            + value(position)
                .map(Value::text)
                .orElseGet(() -> "unavailable (" + window.shortfall() + ")"));
    lines.add(
        slot.section()
            .nameAt(offset)
            .orElse(
                "%s element %s, row %s, column %s"
                    .formatted(
                        format.label(),
                        offset / format.bytes(),
                        position.row(),
                        position.column())));
    region()
        .bankAt(offset)
        .ifPresent(
            first -> {
              int last = region().bankAt(offset + format.bytes() - 1).orElseThrow();
              lines.add(first == last ? "bank " + first : "banks " + first + " and " + last);
            });
    formerBits(slot)
        .ifPresent(former -> lines.add(baseline.orElseThrow().describe(format.literal(former))));
    lines.addAll(highlights.describe(bytesOf(slot)));
    return lines;
  }

  @Override
  public Optional<Value> value(CellPosition position) {
    return slotAt(position)
        .filter(slot -> slot.bitsIn(window).isPresent())
        .map(
            slot ->
                new Value(
                    Words.line(region().name(), addressOf(position).toString()),
                    slot.format().literal(slot.bitsIn(window).getAsLong())));
  }

  /** The lane through which the bytes were read, and so must be written. */
  @Nullable WaveLane scope() {
    return window.scope();
  }

  Layout layout() {
    return layout;
  }

  /** For a cell that has a value. */
  Address addressOf(CellPosition position) {
    return region().start().plus(slotAt(position).orElseThrow().offset());
  }

  /** Empty where the grid is blank, or has not been read. */
  private Optional<Slot> slotAt(CellPosition position) {
    Layout.Line line = layout.line(position.row());
    OptionalLong offset = line.section().offsetOf(line.row(), position.column());
    return offset.isPresent() && window.span().covers(new Span(offset.getAsLong(), 1))
        ? Optional.of(new Slot(line.section(), offset.getAsLong()))
        : Optional.empty();
  }

  private boolean showsBanks() {
    return style.banks() && region().banks() > 0;
  }

  /** What the cell held at the baseline, if that was something else. */
  private OptionalLong formerBits(Slot slot) {
    OptionalLong now = slot.bitsIn(window);
    OptionalLong former =
        baseline.map(earlier -> slot.bitsIn(earlier.value())).orElse(OptionalLong.empty());
    return now.isEmpty() || former.equals(now) ? OptionalLong.empty() : former;
  }

  private String addressLabel(long offset) {
    long first = region().start().offset();
    int digits =
        Math.max(LDS_ADDRESS_DIGITS, Long.toHexString(first + region().size() - 1).length());
    return "0x" + HexFormat.of().toHexDigits(first + offset, digits);
  }
}
