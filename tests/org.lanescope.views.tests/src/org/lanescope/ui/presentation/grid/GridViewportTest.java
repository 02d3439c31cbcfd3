package org.lanescope.ui.presentation.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Scrolling and hit testing, with characters of 10 by 20 points. */
class GridViewportTest {
  private static final long ROWS = 10_000_000_000L;

  private final GridViewport viewport = new GridViewport(new GridMetrics(10, 8, 20, 16));
  private final Set<Integer> measuredColumns = new HashSet<>();

  @BeforeEach
  void showAHugeGrid() {
    viewport.resize(500, 270);
    viewport.show(gridOf("12345678"));
  }

  @Test
  void measuresOnlyTheColumnsInSight() {
    assertThat(measuredColumns).containsExactlyInAnyOrder(0, 1, 2, 3, 4);
  }

  @Test
  void findsEachCellWhereItWasPlaced() {
    viewport.scrollTo(9_000_000_000L, 300);
    for (GridViewport.Slot slot : viewport.columns()) {
      assertThat(viewport.columnAt(slot.x())).hasValue(slot.index());
      assertThat(viewport.columnAt(slot.right() - 1)).hasValue(slot.index());
    }
    assertThat(viewport.rowAt(viewport.yOf(9_000_000_003L))).hasValue(9_000_000_003L);
    assertThat(viewport.rowAt(0)).isEmpty();
    assertThat(viewport.columnAt(0)).isEmpty();
  }

  @Test
  void revealsTheWholeOfTheLastCell() {
    viewport.reveal(new CellPosition(ROWS - 1, 511));
    assertThat(viewport.columns().getLast().index()).isEqualTo(511);
    assertThat(viewport.columns().getLast().right()).isBetween(400, 500);
    assertThat(viewport.yOf(ROWS)).isBetween(247, 270);
  }

  @Test
  void keepsStillWhenValuesGetShorterAndWidensWhenTheyGetLonger() {
    List<GridViewport.Slot> before = viewport.columns();
    viewport.show(gridOf("1"));
    assertThat(viewport.columns()).isEqualTo(before);

    viewport.show(gridOf("123456789"));
    assertThat(viewport.columns().getFirst().width()).isEqualTo(before.getFirst().width() + 10);
  }

  @Test
  void survivesHavingNoRoom() {
    viewport.resize(0, 0);
    viewport.reveal(new CellPosition(5, 5));
    assertThat(viewport.columns()).isEmpty();
    assertThat(viewport.topRow()).isEqualTo(5);
  }

  @Test
  void onlyCellsThatChangedNeedPaintingUnlessAColumnWidens() {
    viewport.show(gridOf("1"));
    var first = new GridPicture(viewport);
    viewport.show(gridOf("1"));
    assertThat(new GridPicture(viewport).changesSince(first)).hasValue(List.of());

    viewport.show(gridOf("2"));
    assertThat(new GridPicture(viewport).changesSince(first).orElseThrow())
        .contains(new CellPosition(0, 0));

    viewport.show(gridOf("123456789"));
    assertThat(new GridPicture(viewport).changesSince(first)).isEmpty();
  }

  private Grid gridOf(String text) {
    return new Grid() {
      @Override
      public long rows() {
        return ROWS;
      }

      @Override
      public int columns() {
        return 512;
      }

      @Override
      public List<Heading> rowHeadings() {
        return List.of(new Heading("Row", 4));
      }

      @Override
      public Row row(long row) {
        return new Row(List.of("0000"), null, false);
      }

      @Override
      public Column column(int column) {
        return new Column("v" + column, "", "v" + column, 0);
      }

      @Override
      public Cell cell(long row, int column) {
        measuredColumns.add(column);
        return Cell.of(text, false, false);
      }

      @Override
      public List<String> describe(CellPosition position) {
        return List.of();
      }

      @Override
      public Optional<Value> value(CellPosition position) {
        return Optional.empty();
      }
    };
  }
}
