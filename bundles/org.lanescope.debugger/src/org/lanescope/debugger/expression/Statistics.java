package org.lanescope.debugger.expression;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LaneTable;
import org.lanescope.core.Reading;

/** Finds what stands out in a column of values. */
final class Statistics {
  /** Tukey's "far out": this many interquartile ranges beyond a quartile. */
  private static final double FENCE = 3;

  private static final int MIN_FOR_OUTLIERS = 4;

  /** A lane's value as it is shown, and as a number if it is one. */
  record Sample(String text, @Nullable Value number) {}

  private record Point(int row, Value number) {}

  private Statistics() {}

  static LaneTable.Summary of(List<LaneTable.Row> rows, List<Reading<Sample>> samples) {
    Map<String, List<Integer>> rowsByText = new HashMap<>();
    List<Point> points = new ArrayList<>();
    int count = 0;
    int unavailable = 0;
    for (int row = 0; row < rows.size(); row++) {
      if (!rows.get(row).active()) {
        continue;
      }
      if (samples.get(row) instanceof Reading.Known<Sample>(Sample sample)) {
        count++;
        rowsByText.computeIfAbsent(sample.text(), _ -> new ArrayList<>()).add(row);
        if (sample.number() != null) {
          points.add(new Point(row, sample.number()));
        }
      } else {
        unavailable++;
      }
    }
    List<Point> ordered =
        points.stream().filter(point -> !Double.isNaN(point.number().asDouble())).toList();
    return new LaneTable.Summary(
        count,
        unavailable,
        rowsByText.size(),
        ordered.stream().min(Statistics::compare).map(Point::row).orElse(null),
        ordered.stream().max(Statistics::compare).map(Point::row).orElse(null),
        points.isEmpty() ? minority(rowsByText.values(), count) : farOut(points));
  }

  /** Integers of 64 bits differ where their doubles do not. */
  private static int compare(Point one, Point other) {
    Value left = one.number();
    Value right = other.number();
    int order = Double.compare(left.asDouble(), right.asDouble());
    return order != 0 ? order : Long.signum(left.asLong() - right.asLong());
  }

  private static List<Integer> farOut(List<Point> points) {
    double[] sorted =
        points.stream()
            .mapToDouble(point -> point.number().asDouble())
            .filter(Double::isFinite)
            .sorted()
            .toArray();
    DoublePredicate isUsual = usualAmong(sorted);
    return points.stream()
        .filter(point -> !isUsual.test(point.number().asDouble()))
        .map(Point::row)
        .toList();
  }

  private static DoublePredicate usualAmong(double[] sorted) {
    if (sorted.length < MIN_FOR_OUTLIERS) {
      return Double::isFinite;
    }
    double lower = sorted[sorted.length / 4];
    double upper = sorted[sorted.length - 1 - sorted.length / 4];
    double reach = FENCE * (upper - lower);
    return number -> Double.isFinite(number) && number >= lower - reach && number <= upper + reach;
  }

  /** The rows that differ from a value that three quarters share. */
  private static List<Integer> minority(Collection<List<Integer>> groups, int count) {
    Predicate<List<Integer>> isMajority = group -> 4 * group.size() >= 3 * count;
    return groups.stream().anyMatch(isMajority)
        ? groups.stream().filter(isMajority.negate()).flatMap(List::stream).sorted().toList()
        : List.of();
  }
}
