package org.lanescope.server.ide;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.LaneMask;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.SourceLine;
import org.lanescope.core.Wave;
import org.lanescope.core.WavePosition;
import org.lanescope.protocol.WavePage;
import org.lanescope.protocol.WaveQuery;
import org.lanescope.protocol.WaveRow;

/** Filters, sorts and pages the table of waves. */
final class WaveTable {
  private static final int MAX_PAGE = 1000;

  private static final Comparator<WavePosition> BY_POSITION =
      Comparator.comparingLong((WavePosition position) -> position.dispatch().value())
          .thenComparingInt(position -> position.workgroup().z())
          .thenComparingInt(position -> position.workgroup().y())
          .thenComparingInt(position -> position.workgroup().x())
          .thenComparingInt(WavePosition::waveInGroup);

  private WaveTable() {}

  static WavePage page(int resident, List<WaveRow> all, WaveQuery query) {
    if (query.first() < 0 || query.count() < 0 || query.count() > MAX_PAGE) {
      throw new LanescopeException(
          "A page of waves starts at row 0 or later, and has at most " + MAX_PAGE + " rows.");
    }
    List<String> words =
        Pattern.compile("\\s+")
            .splitAsStream(query.filter().toLowerCase(Locale.ROOT))
            .filter(word -> !word.isEmpty())
            .toList();
    Comparator<WaveRow> order =
        query.descending() ? order(query.order()).reversed() : order(query.order());
    List<WaveRow> rows =
        all.stream()
            .filter(row -> words.isEmpty() || words.stream().allMatch(searchText(row)::contains))
            .sorted(order.thenComparing(row -> row.wave().id()))
            .toList();
    int first = Math.min(query.first(), rows.size());
    int found =
        IntStream.range(0, rows.size())
            .filter(index -> rows.get(index).wave().id().equals(query.find()))
            .findFirst()
            .orElse(-1);
    return new WavePage(
        resident,
        rows.size(),
        first,
        rows.subList(first, Math.min(rows.size(), first + query.count())),
        found);
  }

  private static String searchText(WaveRow row) {
    Wave wave = row.wave();
    return String.join(
            " ",
            wave.id().toString(),
            wave.position().describe(position -> position.workgroup().toString()),
            row.locationLabel(),
            wave.stateLabel())
        .toLowerCase(Locale.ROOT);
  }

  private static Comparator<WaveRow> order(WaveQuery.Order column) {
    return switch (column) {
      case ID -> Comparator.comparing(row -> row.wave().id());
      case WORKGROUP -> unknownLast(row -> row.wave().position().known(), BY_POSITION);
      case LOCATION ->
          unknownLast(
                  row -> Optional.ofNullable(row.location()).map(CodeLocation::line),
                  Comparator.comparing(SourceLine::file).thenComparingInt(SourceLine::line))
              .thenComparing(unknownLast(row -> row.wave().pc().known(), Long::compareUnsigned));
      case STATE -> Comparator.comparing(row -> row.wave().stateLabel());
      case ACTIVE_LANES ->
          unknownLast(row -> row.wave().exec().known(), Comparator.comparingInt(LaneMask::count));
    };
  }

  private static <K> Comparator<WaveRow> unknownLast(
      Function<WaveRow, Optional<K>> key, Comparator<K> order) {
    return Comparator.comparing(
        key,
        (left, right) ->
            left.isPresent() && right.isPresent()
                ? order.compare(left.get(), right.get())
                : Boolean.compare(left.isEmpty(), right.isEmpty()));
  }
}
