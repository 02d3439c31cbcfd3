package org.lanescope.ui.presentation.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.lanescope.ui.presentation.LaneState;

/** Writes cells as comma-separated values, by RFC 4180. */
public final class Csv {
  private static final String NUMBER =
      "[-+]?(?:0x\\p{XDigit}+|[0-9.]+(?:e[-+]?[0-9]+)?|inf(?:inity)?|nan)";
  private static final Pattern NUMBERS =
      Pattern.compile("(?i)%s(?:, %s)?".formatted(NUMBER, NUMBER));
  private static final Pattern FORMULA = Pattern.compile("\\s*[-=+@]");

  private Csv() {}

  /** One cell as its bare value; more with their column titles and row labels. */
  public static String of(Grid grid, CellRange range) {
    if (range.isOneCell()) {
      return field(grid, range.firstRow(), range.firstColumn());
    }
    StringBuilder csv = new StringBuilder();
    append(csv, header(grid, range));
    for (long row = range.firstRow(); row <= range.lastRow(); row++) {
      append(csv, grid.caption(row).map(List::of).orElse(record(grid, range, row)));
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
    csv.append(
        fields.stream()
            .map(Csv::inert)
            .map(Csv::quoted)
            .collect(Collectors.joining(",", "", "\n")));
  }

  /** A spreadsheet would compute a title such as {@code -x}, unless an apostrophe precedes it. */
  private static String inert(String field) {
    return FORMULA.matcher(field).lookingAt() && !NUMBERS.matcher(field).matches()
        ? "'" + field
        : field;
  }

  private static String quoted(String field) {
    boolean plain = field.chars().noneMatch(c -> c == ',' || c == '"' || c == '\n' || c == '\r');
    return plain ? field : '"' + field.replace("\"", "\"\"") + '"';
  }
}
