package org.lanescope.ui.presentation.lanes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.lanescope.core.Focus;
import org.lanescope.core.LaneTable;
import org.lanescope.core.Reading;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.ValueRequests.LaneQuery;

/** The expression columns at one moment. Without any, it has no rows either. */
record WatchedValues(List<LaneTable.Row> rows, Map<Watch, LaneTable.Column> columns) {
  /** A request has one format, so this makes one for each that is in use. */
  static CompletableFuture<WatchedValues> read(
      Engine engine, Focus focus, List<Watch> watches, boolean workgroup) {
    CompletableFuture<WatchedValues> all =
        CompletableFuture.completedFuture(new WatchedValues(List.of(), Map.of()));
    for (List<Watch> alike :
        watches.stream()
            .collect(Collectors.groupingBy(watch -> Optional.ofNullable(watch.format())))
            .values()) {
      List<String> expressions = alike.stream().map(Watch::expression).toList();
      var query = new LaneQuery(focus, expressions, workgroup, alike.getFirst().format());
      all = all.thenCombine(engine.acrossLanes(query), (known, table) -> known.with(alike, table));
    }
    return all;
  }

  Optional<LaneTable.Column> column(Watch watch) {
    return Optional.ofNullable(columns.get(watch));
  }

  Reading<String> read(Watch watch, int row) {
    LaneTable.Column column = columns.get(watch);
    if (column == null) {
      return Reading.unavailable("it was not read");
    }
    String error = column.error();
    return error == null ? column.cells().get(row) : Reading.unavailable(sentenceOf(error));
  }

  /** An error without the lines that point at its fault. */
  static String sentenceOf(String error) {
    return error.lines().findFirst().orElse("");
  }

  private WatchedValues with(List<Watch> watches, LaneTable table) {
    Map<Watch, LaneTable.Column> joined = new HashMap<>(columns);
    for (int index = 0; index < watches.size(); index++) {
      joined.put(watches.get(index), table.columns().get(index));
    }
    return new WatchedValues(table.rows(), joined);
  }
}
