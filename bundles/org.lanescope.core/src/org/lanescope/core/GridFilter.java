package org.lanescope.core;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Some positions of a grid: a span for x, and perhaps for y and z. An axis without one is free. */
public record GridFilter(List<Span> axes) {
  public static final GridFilter ANY = new GridFilter(List.of());

  private static final Pattern SPAN = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");
  private static final Span WHOLE = new Span(0, Integer.MAX_VALUE);

  /** The coordinates from the first to the last. */
  public record Span(int first, int last) {
    @Override
    public String toString() {
      if (equals(WHOLE)) {
        return "*";
      }
      return first == last ? Integer.toString(first) : first + "-" + last;
    }
  }

  /** Reads such as {@code 3}, {@code (3,0,1)} or {@code *,4-7}. Blank text is {@link #ANY}. */
  public static GridFilter parse(String text) {
    String bare = text.replaceAll("\\s", "").replaceFirst("^\\((.*)\\)$", "$1");
    if (bare.isEmpty()) {
      return ANY;
    }
    String[] axes = bare.split(",", -1);
    if (axes.length > 3) {
      throw refusal(text);
    }
    return new GridFilter(Arrays.stream(axes).map(axis -> span(axis, text)).toList());
  }

  private static Span span(String axis, String whole) {
    if (axis.equals("*")) {
      return WHOLE;
    }
    Matcher span = SPAN.matcher(axis);
    if (!span.matches()) {
      throw refusal(whole);
    }
    int first = Integer.parseInt(span.group(1));
    int last = span.group(2) == null ? first : Integer.parseInt(span.group(2));
    if (last < first) {
      throw refusal(whole);
    }
    return new Span(first, last);
  }

  private static LanescopeException refusal(String text) {
    return new LanescopeException(
        "\"%s\" is no filter. Write X, X,Y or X,Y,Z, each a number, a range such as 4-7, or *."
            .formatted(text));
  }

  public boolean admitsAll() {
    return axes.isEmpty();
  }

  public boolean admits(Dim3 position) {
    int[] coordinates = {position.x(), position.y(), position.z()};
    for (int axis = 0; axis < axes.size(); axis++) {
      if (coordinates[axis] < axes.get(axis).first() || coordinates[axis] > axes.get(axis).last()) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String toString() {
    return axes.stream().map(Span::toString).collect(Collectors.joining(","));
  }
}
