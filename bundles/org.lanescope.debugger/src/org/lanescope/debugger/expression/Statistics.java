package org.lanescope.debugger.expression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LaneTable;

/** Finds what stands out in a column of values. */
final class Statistics {
  /** Tukey's "far out": this many interquartile ranges beyond a quartile. */
  private static final double FENCE = 3;

  private static final int MIN_FOR_OUTLIERS = 4;

  /** A lane's value as it is shown, and as a number if it is one. */
  record Sample(String text, @Nullable Value number) {}

  private record Point(int row, Value exact, double number) {
    /** Integers of 64 bits differ where their doubles do not. */
    boolean isBelow(Point other) {
      return number == other.number
          ? !exact.type().isFloating() && exact.asLong() - other.exact.asLong() < 0
          : number < other.number;
    }
  }

  private final Map<String, List<Integer>> rowsByText = new HashMap<>();
  private final List<Point> points = new ArrayList<>();
  private int count;
  private int unavailable;
  private @Nullable Point minimum;
  private @Nullable Point maximum;

  void add(int row, Sample sample) {
    count++;
    rowsByText.computeIfAbsent(sample.text(), _ -> new ArrayList<>()).add(row);
    Value number = sample.number();
    if (number == null) {
      return;
    }
    Point point = new Point(row, number, number.asDouble());
    points.add(point);
    if (!Double.isNaN(point.number())) {
      minimum = minimum == null || point.isBelow(minimum) ? point : minimum;
      maximum = maximum == null || maximum.isBelow(point) ? point : maximum;
    }
  }

  void addUnavailable() {
    unavailable++;
  }

  LaneTable.Summary summary() {
    return new LaneTable.Summary(
        count,
        unavailable,
        rowsByText.size(),
        minimum == null ? null : minimum.row(),
        maximum == null ? null : maximum.row(),
        points.isEmpty() ? minority(rowsByText.values(), count) : farOut());
  }

  private List<Integer> farOut() {
    double[] sorted = new double[points.size()];
    int finite = 0;
    for (Point point : points) {
      if (Double.isFinite(point.number())) {
        sorted[finite++] = point.number();
      }
    }
    Arrays.sort(sorted, 0, finite);
    double lowest = -Double.MAX_VALUE;
    double highest = Double.MAX_VALUE;
    if (finite >= MIN_FOR_OUTLIERS) {
      double lower = sorted[finite / 4];
      double upper = sorted[finite - 1 - finite / 4];
      lowest = Math.max(lowest, lower - FENCE * (upper - lower));
      highest = Math.min(highest, upper + FENCE * (upper - lower));
    }
    List<Integer> outliers = new ArrayList<>();
    for (Point point : points) {
      if (!(point.number() >= lowest && point.number() <= highest)) {
        outliers.add(point.row());
      }
    }
    return outliers;
  }

  /** The rows that differ from a value that three quarters share. */
  private static List<Integer> minority(Collection<List<Integer>> groups, int count) {
    Predicate<List<Integer>> isMajority = group -> 4 * group.size() >= 3 * count;
    return groups.stream().anyMatch(isMajority)
        ? groups.stream().filter(isMajority.negate()).flatMap(List::stream).sorted().toList()
        : List.of();
  }
}
