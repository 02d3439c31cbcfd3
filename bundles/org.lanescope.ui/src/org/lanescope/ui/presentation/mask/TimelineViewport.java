package org.lanescope.ui.presentation.mask;

/**
 * Where the columns of a timeline lie, of which only some may fit.
 *
 * @param first the leftmost column in sight
 * @param width the room for columns
 */
public record TimelineViewport(int columns, int first, int width) {
  private static final int NARROWEST = 4;

  public TimelineViewport {
    first = Math.clamp(first, 0, Math.max(0, columns - fitting(columns, width)));
  }

  public int pitch() {
    return pitch(columns, width);
  }

  /** The column after the last one in sight. */
  public int end() {
    return Math.min(columns, first + fitting(columns, width));
  }

  public int xOf(int column) {
    return (column - first) * pitch();
  }

  /** It may be one that is out of sight, or that does not exist. */
  public int columnAt(int x) {
    return first + Math.floorDiv(x, pitch());
  }

  public boolean shows(int column) {
    return column >= first && column < end();
  }

  public TimelineViewport scrolled(int by) {
    return new TimelineViewport(columns, first + by, width);
  }

  /** A column that is out of sight comes to the middle. */
  public TimelineViewport revealing(int column) {
    return shows(column) ? this : scrolled(column - fitting(columns, width) / 2 - first);
  }

  private static int pitch(int columns, int width) {
    return Math.max(width / Math.max(1, columns), NARROWEST);
  }

  private static int fitting(int columns, int width) {
    return Math.max(1, width / pitch(columns, width));
  }
}
