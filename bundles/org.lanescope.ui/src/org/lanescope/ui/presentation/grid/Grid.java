package org.lanescope.ui.presentation.grid;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.ui.presentation.LaneState;
import org.lanescope.ui.presentation.Words;

/** An immutable table of at least one cell. Cells are formatted only when they are asked for. */
public interface Grid {
  long rows();

  int columns();

  /** The headings of the labels that begin each row. */
  List<Heading> rowHeadings();

  Row row(long row);

  Column column(int column);

  Cell cell(long row, int column);

  /** All that is known of a cell, a phrase to a line, for tooltips and screen readers. */
  List<String> describe(CellPosition position);

  /** The cell's value in the form that is copied and edited, if it has one. */
  Optional<Value> value(CellPosition position);

  /** All that is known of a column, a phrase to a line. */
  default List<String> describeColumn(int column) {
    return List.of();
  }

  /** The titles of the lines that sum up each column, and stay in sight under the header. */
  default List<String> digestTitles() {
    return List.of();
  }

  default Digest digest(int line, int column) {
    return Digest.NONE;
  }

  /** The text of a row that has no cells, and names the rows below it. */
  default Optional<String> caption(long row) {
    return Optional.empty();
  }

  /**
   * What one line says of one column.
   *
   * @param rows those that it speaks of, in order
   */
  record Digest(String text, boolean isRemarkable, List<Integer> rows) {
    public static final Digest NONE = new Digest("", false, List.of());

    /** The first of its rows after this one, or else the first of all. */
    public Optional<Integer> rowAfter(long row) {
      return rows.stream()
          .filter(each -> each > row)
          .findFirst()
          .or(() -> rows.stream().findFirst());
    }
  }

  /** The title of a row label, and the most characters that such a label has. */
  record Heading(String title, int characters) {}

  /**
   * The start of a row.
   *
   * @param lane null if the row is no lane
   */
  record Row(List<String> labels, @Nullable LaneState lane, boolean focused) {
    public boolean isDimmed() {
      return lane == LaneState.INACTIVE || lane == LaneState.NOT_LAUNCHED;
    }
  }

  /**
   * The head of a column.
   *
   * @param widthGroup columns of one group are equally wide
   * @param badgeCharacters the room that its cells' badges need
   */
  record Column(String title, String format, String widthGroup, int badgeCharacters) {
    private static final int SHOWN_CHARACTERS = 28;

    public String shownTitle() {
      return Words.shortened(title, SHOWN_CHARACTERS);
    }
  }

  /** A value, and a name that tells its cell from all others. */
  record Value(String name, String text) {}
}
