package org.lanescope.console;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LaneTable;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Reading;
import org.lanescope.core.WaveLane;
import org.lanescope.core.Wording;
import org.lanescope.debugger.expression.Format;
import org.lanescope.debugger.expression.LaneTables;

/** The commands that sum up an expression over many lanes. */
final class SummaryCommands {
  private static final int MAX_OUTLIERS_SHOWN = 16;

  private final Session session;

  SummaryCommands(Session session) {
    this.session = session;
  }

  List<Command> commands() {
    return List.of(
        Command.of(
            "lane summary[/FORMAT] EXPRESSION",
            "Show an expression's minimum, maximum and outliers over the wave's active lanes.",
            "lane summary sum / count",
            text -> summary(text, false)),
        Command.of(
            "workgroup summary[/FORMAT] EXPRESSION",
            "The same, over all waves of the focused workgroup.",
            "workgroup summary/f $v3",
            text -> summary(text, true)));
  }

  private Reply summary(String text, boolean workgroup) {
    Formatted request = Formatted.parse(text);
    LaneTable table =
        new LaneTables(
                session.inspector(), session.focus(), workgroup, request.formatOr(Format.NATURAL))
            .of(List.of(request.expression()));
    LaneTable.Column column = table.columns().getFirst();
    if (column.error() != null) {
      throw new LanescopeException(column.error());
    }
    LaneTable.Summary summary = column.summary();
    Cells cells = new Cells(table.rows(), column.cells());
    return new Fields()
        .with("count", summary.count())
        .with("unavailable", summary.unavailable())
        .with("distinct", summary.distinct())
        .with("minimum", cells.fields(summary.minimum()))
        .with("maximum", cells.fields(summary.maximum()))
        .with("outliers", summary.outliers().stream().map(cells::fields).toList())
        .reply(text(summary, cells));
  }

  private static String text(LaneTable.Summary summary, Cells cells) {
    Table table = new Table();
    cells.show(table, "minimum", summary.minimum());
    cells.show(table, "maximum", summary.maximum());
    List<Integer> outliers = summary.outliers();
    outliers.stream().limit(MAX_OUTLIERS_SHOWN).forEach(row -> cells.show(table, "outlier", row));
    cells.show(table, "unknown", cells.firstUnavailable());
    return "%s in %s, with %s%s.\n%s"
        .formatted(
            Wording.count(summary.distinct(), "distinct value"),
            Wording.count(summary.count(), "active lane"),
            outliers.isEmpty() ? "no outlier" : Wording.count(outliers.size(), "outlier"),
            summary.unavailable() == 0 ? "" : "; unavailable in " + summary.unavailable(),
            table)
        .stripTrailing();
  }

  private record Cells(List<LaneTable.Row> rows, List<Reading<String>> values) {
    @Nullable Integer firstUnavailable() {
      return IntStream.range(0, rows.size())
          .filter(row -> rows.get(row).active() && values.get(row).known().isEmpty())
          .boxed()
          .findFirst()
          .orElse(null);
    }

    void show(Table table, String label, @Nullable Integer index) {
      if (index != null) {
        LaneTable.Row row = rows.get(index);
        table.row(
            label,
            "wave " + row.lane().wave() + ":" + row.lane().lane(),
            row.workItem() == null ? "" : "work-item " + row.workItem(),
            values.get(index).describe(value -> value));
      }
    }

    @Nullable Map<String, @Nullable Object> fields(@Nullable Integer index) {
      if (index == null) {
        return null;
      }
      WaveLane lane = rows.get(index).lane();
      return new Fields()
          .with("wave", lane.wave().value())
          .with("lane", lane.lane())
          .withValue(values.get(index))
          .toMap();
    }
  }
}
