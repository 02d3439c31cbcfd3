package org.lanescope.ui.presentation.lanes;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lanescope.core.Reading;
import org.lanescope.ui.presentation.grid.Baselines;
import org.lanescope.ui.presentation.grid.Cell;
import org.lanescope.ui.presentation.grid.Grid;

/** A register, or a pair, in the lanes of one wave. */
record RegisterCells(
    LaneColumn column, VectorFile registers, Optional<Baselines.Baseline<VectorFile>> baseline)
    implements LaneCells {
  @Override
  public Grid.Column head() {
    return new Grid.Column(column.title(), column.format().label(), column.toString(), 0);
  }

  @Override
  public List<String> describe() {
    return List.of();
  }

  @Override
  public String name() {
    return column.title();
  }

  @Override
  public Cell cell(int lane) {
    LaneFormat format = column.format();
    return bits(lane)
        .known()
        .map(bits -> Cell.of(format.text(bits), format.hasNaN(bits), formerBits(lane).isPresent()))
        .orElse(Cell.UNAVAILABLE);
  }

  @Override
  public Reading<String> literal(int lane) {
    return bits(lane).map(column.format()::literal);
  }

  @Override
  public List<String> remarks(int lane) {
    return Stream.concat(
            bits(lane).known().map(this::otherReadings).stream(),
            formerBits(lane)
                .map(former -> baseline.orElseThrow().describe(column.format().literal(former)))
                .stream())
        .toList();
  }

  Reading<Long> bits(int lane) {
    return registers.read(column, lane);
  }

  /** What the cell held at the baseline, if that was something else. */
  private Optional<Long> formerBits(int lane) {
    return baseline
        .flatMap(earlier -> earlier.value().read(column, lane).known())
        .filter(former -> bits(lane).known().filter(now -> !now.equals(former)).isPresent());
  }

  private String otherReadings(long bits) {
    List<LaneFormat> usual =
        column.format().isPair()
            ? List.of(LaneFormat.PAIR_HEX, LaneFormat.PAIR_SIGNED, LaneFormat.F64)
            : List.of(LaneFormat.HEX, LaneFormat.SIGNED, LaneFormat.F32);
    return usual.stream()
        .filter(format -> format != column.format())
        .map(format -> "as " + format.label() + " " + format.literal(bits))
        .collect(Collectors.joining(", "));
  }
}
