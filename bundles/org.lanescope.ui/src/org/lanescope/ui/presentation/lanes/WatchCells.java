package org.lanescope.ui.presentation.lanes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lanescope.core.LaneTable;
import org.lanescope.core.NameFolding;
import org.lanescope.core.Reading;
import org.lanescope.ui.presentation.Words;
import org.lanescope.ui.presentation.grid.Baselines;
import org.lanescope.ui.presentation.grid.Cell;
import org.lanescope.ui.presentation.grid.Grid;

/** An expression in the lanes of a wave or a workgroup, with what stands out among them. */
record WatchCells(
    Watch watch, WatchedValues values, Optional<Baselines.Baseline<WatchedValues>> baseline)
    implements LaneCells {
  static final List<String> DIGESTS = List.of("minimum", "maximum", "outliers");

  private static final int TYPE_CHARACTERS = 12;
  private static final int VALUE_CHARACTERS = 36;

  @Override
  public Grid.Column head() {
    String type = type().map(name -> NameFolding.fold(name, TYPE_CHARACTERS)).orElse("");
    return new Grid.Column(
        watch.text(), Words.shortened(type, TYPE_CHARACTERS), "=" + watch.text(), 0);
  }

  @Override
  public List<String> describe() {
    LaneTable.Summary summary = summary();
    String counts =
        "%s in %s"
                .formatted(
                    Words.count(summary.distinct(), "different value"),
                    Words.count(summary.count(), "active lane"))
            + (summary.unavailable() == 0 ? "" : ", unavailable in " + summary.unavailable());
    String error = column().error();
    return List.of(
        watch.expression() + type().map(name -> ": " + name).orElse(""),
        error == null ? counts : WatchedValues.sentenceOf(error));
  }

  @Override
  public String name() {
    return watch.text();
  }

  @Override
  public Cell cell(int row) {
    return literal(row)
        .known()
        .map(text -> new Cell(shown(text), kindOf(text, row), former(row).isPresent()))
        .orElse(Cell.UNAVAILABLE);
  }

  @Override
  public Reading<String> literal(int row) {
    return values.read(watch, row);
  }

  @Override
  public List<String> remarks(int row) {
    List<String> lines = new ArrayList<>();
    if (summary().outliers().contains(row)) {
      lines.add("an outlier");
    }
    former(row).ifPresent(text -> lines.add(baseline.orElseThrow().describe(text)));
    return lines;
  }

  /** The entry under one of the {@link #DIGESTS}. */
  Grid.Digest digest(int line) {
    LaneTable.Summary summary = summary();
    if (line < DIGESTS.size() - 1) {
      return Optional.ofNullable(line == 0 ? summary.minimum() : summary.maximum())
          .map(row -> new Grid.Digest(cell(row).text(), false, List.of(row)))
          .orElse(Grid.Digest.NONE);
    }
    List<Integer> outliers = summary.outliers();
    if (!outliers.isEmpty()) {
      return new Grid.Digest(Words.number(outliers.size()), true, outliers);
    }
    return summary.count() == 0
        ? Grid.Digest.NONE
        : new Grid.Digest(summary.distinct() == 1 ? "uniform" : "none", false, List.of());
  }

  private Cell.Kind kindOf(String text, int row) {
    boolean nan = text.equalsIgnoreCase("nan") || text.equalsIgnoreCase("-nan");
    if (nan) {
      return Cell.Kind.NAN;
    }
    return summary().outliers().contains(row) ? Cell.Kind.OUTLIER : Cell.Kind.NUMBER;
  }

  private static String shown(String text) {
    return Words.shortened(text, VALUE_CHARACTERS);
  }

  /** What the cell held at the baseline, if that was something else. */
  private Optional<String> former(int row) {
    return baseline
        .flatMap(earlier -> earlier.value().read(watch, row).known())
        .filter(former -> literal(row).known().filter(now -> !now.equals(former)).isPresent());
  }

  private Optional<String> type() {
    return Optional.ofNullable(column().type());
  }

  private LaneTable.Summary summary() {
    return column().summary();
  }

  private LaneTable.Column column() {
    return values.column(watch).orElseThrow();
  }
}
