package org.lanescope.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Expressions in every lane of a wave, or of its workgroup. Rows are by wave and then by lane. */
public record LaneTable(List<Row> rows, List<Column> columns) {
  /** A lane. Its work-item is null if it was not launched, or if that is unknown. */
  public record Row(WaveLane lane, @Nullable Dim3 workItem, boolean active) {}

  /**
   * One expression.
   *
   * @param error why the focused frame cannot evaluate it; there are then no cells
   * @param cells one for each row
   */
  public record Column(
      String expression,
      @Nullable String type,
      @Nullable String error,
      List<Reading<String>> cells,
      Summary summary) {}

  /**
   * What stands out among the active lanes. Inactive ones may hold stale values, and do not count.
   *
   * @param count the active lanes in which the value is available
   * @param unavailable those in which it is not
   * @param distinct how many different values there are
   * @param minimum the first row with the least value; null if the values are not numbers
   * @param maximum likewise
   * @param outliers the rows whose value is not finite, or is far from the rest
   */
  public record Summary(
      int count,
      int unavailable,
      int distinct,
      @Nullable Integer minimum,
      @Nullable Integer maximum,
      List<Integer> outliers) {}
}
