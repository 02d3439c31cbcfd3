package org.lanescope.ui.presentation.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.lanescope.ui.presentation.LaneState;

/** Writes cells as comma-separated values, by RFC 4180. */
public final class Csv {
  private Csv() {}

  /** One cell as its bare value; more with their column titles and row labels. */
  public static String of(Grid grid, CellRange range) {
    if (range.isOneCell()) {
      return field(grid, range.firstRow(), range.firstColumn());
    }
    StringBuilder csv = new StringBuilder();
    append(csv, header(grid, range));
    for (long row = range.firstRow(); row <= range.lastRow(); row++) {
      append(csv, record(grid, range, row));
    }
    return csv.toString();
  }

  private static List<String> header(Grid grid, CellRange range) {
    List<String> fields = new ArrayList<>();
    grid.rowHeadings().forEach(heading -> fields.add(heading.title()));
    if (grid.row(range.firstRow()).lane() != null) {
      fields.add("State");
    }
    for (int column = range.firstColumn(); column <= range.lastColumn(); column++) {
      fields.add(grid.column(column).title());
    }
    return fields;
  }

  private static List<String> record(Grid grid, CellRange range, long row) {
    Grid.Row start = grid.row(row);
    List<String> fields = new ArrayList<>(start.labels());
    LaneState lane = start.lane();
    if (lane != null) {
      fields.add(lane.label());
    }
    for (int column = range.firstColumn(); column <= range.lastColumn(); column++) {
      fields.add(field(grid, row, column));
    }
    return fields;
  }

  private static String field(Grid grid, long row, int column) {
    return grid.value(new CellPosition(row, column))
        .map(Grid.Value::text)
        .orElseGet(() -> grid.cell(row, column).text());
  }

  private static void append(StringBuilder csv, List<String> fields) {
    csv.append(fields.stream().map(Csv::quoted).collect(Collectors.joining(",", "", "\n")));
  }

  private static String quoted(String field) {
    boolean plain = field.chars().noneMatch(c -> c == ',' || c == '"' || c == '\n' || c == '\r');
    return plain ? field : '"' + field.replace("\"", "\"\"") + '"';
  }
}
