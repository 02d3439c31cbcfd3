package org.lanescope.dsf.ui.hover;

import org.lanescope.core.Focus;
import org.lanescope.core.LaneTable;
import org.lanescope.core.Variable;
import org.lanescope.dsf.FullNames;
import org.lanescope.protocol.Engine;

/**
 * What a hover shows.
 *
 * @param lanes the same expression in all lanes of the focused wave
 */
record Hovered(Engine engine, Focus focus, String expression, Variable value, LaneTable lanes) {
  String heading() {
    return FullNames.of(value.type()) + " in lane " + focus.lane() + " of wave " + focus.wave();
  }

  /** Such as "64 active lanes: -52 to 131, 3 outliers". */
  String acrossLanes() {
    LaneTable.Column column = lanes.columns().getFirst();
    LaneTable.Summary summary = column.summary();
    Integer least = summary.minimum();
    Integer greatest = summary.maximum();
    if (summary.count() == 0) {
      return "No active lane has a value";
    }
    String subject = count(summary.count(), "active lane") + ": ";
    if (summary.distinct() == 1) {
      return subject + "all the same";
    }
    String spread =
        least == null || greatest == null
            ? count(summary.distinct(), "different value")
            : textOf(column, least) + " to " + textOf(column, greatest);
    int outliers = summary.outliers().size();
    return subject + spread + (outliers == 0 ? "" : ", " + count(outliers, "outlier"));
  }

  private static String textOf(LaneTable.Column column, int row) {
    return column.cells().get(row).describe(text -> text);
  }

  private static String count(int number, String thing) {
    return number + " " + thing + (number == 1 ? "" : "s");
  }
}
