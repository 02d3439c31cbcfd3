package org.lanescope.ui.presentation.grid;

import java.util.List;
import java.util.Optional;

/** What a viewport holds before there is anything to show. */
final class NoGrid implements Grid {
  @Override
  public long rows() {
    return 0;
  }

  @Override
  public int columns() {
    return 0;
  }

  @Override
  public List<Heading> rowHeadings() {
    return List.of();
  }

  @Override
  public Row row(long row) {
    return new Row(List.of(), null, false);
  }

  @Override
  public Column column(int column) {
    return new Column("", "", "", 0);
  }

  @Override
  public Cell cell(long row, int column) {
    return Cell.BLANK;
  }

  @Override
  public List<String> describe(CellPosition position) {
    return List.of();
  }

  @Override
  public Optional<Value> value(CellPosition position) {
    return Optional.empty();
  }
}
