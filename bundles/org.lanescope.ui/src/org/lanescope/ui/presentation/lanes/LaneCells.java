package org.lanescope.ui.presentation.lanes;

import java.util.List;
import org.lanescope.core.Reading;
import org.lanescope.ui.presentation.grid.Cell;
import org.lanescope.ui.presentation.grid.Grid;

/** One column of the Lanes view, with its values. */
sealed interface LaneCells permits RegisterCells, WatchCells {
  Grid.Column head();

  /** Says what the column holds, a phrase to a line. */
  List<String> describe();

  String name();

  Cell cell(int row);

  /** The value in the form that is copied and edited. */
  Reading<String> literal(int row);

  /** What else is known of a value, a phrase to a line. */
  List<String> remarks(int row);
}
