package org.lanescope.ui.presentation.grid;

import java.util.OptionalDouble;
import java.util.Set;

/**
 * One cell as it is painted.
 *
 * @param changed whether it differs from an earlier stop
 * @param heat from 0 for the least value to 1 for the greatest; empty outside a heat map
 * @param badge a small annotation, such as the bank, or empty
 */
public record Cell(
    String text, Kind kind, boolean changed, OptionalDouble heat, String badge, Set<Mark> marks) {
  /** Past the end of the data, or not fetched yet. */
  public static final Cell BLANK = new Cell("", Kind.BLANK, false);

  public static final Cell UNAVAILABLE = new Cell("unavailable", Kind.UNAVAILABLE, false);

  /** What a cell holds. */
  public enum Kind {
    NUMBER,
    NAN,
    /** A value that lies far from the others of its column. */
    OUTLIER,
    UNAVAILABLE,
    BLANK
  }

  /** What the stop has to do with a cell. */
  public enum Mark {
    /** The next instruction touches it, in the lane that the badge names. */
    TOUCHED,
    /** Likewise, but in a bank conflict. */
    CONFLICT,
    /** A check's finding is about it. */
    FOUND
  }

  public Cell(String text, Kind kind, boolean changed) {
    this(text, kind, changed, OptionalDouble.empty(), "", Set.of());
  }

  public static Cell of(String text, boolean nan, boolean changed) {
    return new Cell(text, nan ? Kind.NAN : Kind.NUMBER, changed);
  }

  public Cell decorated(OptionalDouble newHeat, String newBadge, Set<Mark> newMarks) {
    return new Cell(text, kind, changed, newHeat, newBadge, newMarks);
  }
}
