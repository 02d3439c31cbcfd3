package org.lanescope.ui.widgets;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.CellRange;
import org.lanescope.ui.presentation.grid.GridViewport;

/** Turns the mouse and the keyboard into moves of a grid's cursor, as a spreadsheet does. */
final class GridGestures {
  private static final int MENU_BUTTON = 3;

  private final GridCanvas canvas;
  private final GridViewport viewport;
  private boolean dragging;

  private GridGestures(GridCanvas canvas, GridViewport viewport) {
    this.canvas = canvas;
    this.viewport = viewport;
  }

  static void attach(GridCanvas canvas, GridViewport viewport) {
    GridGestures gestures = new GridGestures(canvas, viewport);
    canvas.addListener(SWT.MouseDown, gestures::pressed);
    canvas.addListener(SWT.MouseMove, gestures::dragged);
    canvas.addListener(SWT.MouseDoubleClick, gestures::doubleClicked);
    canvas.addListener(SWT.KeyDown, gestures::typed);
  }

  private void pressed(Event event) {
    canvas.forceFocus();
    dragging = false;
    OptionalLong row = viewport.rowAt(event.y);
    OptionalInt column = viewport.columnAt(event.x);
    boolean extend = (event.stateMask & SWT.SHIFT) != 0;
    CellPosition position =
        new CellPosition(row.orElse(canvas.cursor().row()), column.orElse(viewport.leftColumn()));
    if (event.button == MENU_BUTTON
        && canvas.selection().contains(position.row(), position.column())) {
      return;
    }
    if (row.isPresent()) {
      canvas.moveCursor(position, extend);
      // A cell at the edge has just been scrolled from under the pointer.
      dragging = event.button == 1 && viewport.nearest(event.x, event.y).equals(position);
    } else if (column.isPresent() && viewport.digestAt(event.y).isPresent()) {
      canvas.followDigest(viewport.digestAt(event.y).getAsInt(), column.getAsInt());
    } else if (column.isPresent() && event.y < viewport.metrics().headerHeight()) {
      int other = extend ? canvas.cursor().column() : position.column();
      canvas.select(
          CellRange.between(
              new CellPosition(0, other),
              new CellPosition(viewport.grid().rows() - 1, position.column())));
    }
  }

  private void dragged(Event event) {
    CellPosition position = viewport.nearest(event.x, event.y);
    if (dragging && (event.stateMask & SWT.BUTTON1) != 0 && !position.equals(canvas.cursor())) {
      canvas.moveCursor(position, true);
    }
  }

  private void doubleClicked(Event event) {
    if (event.button == 1
        && viewport.rowAt(event.y).isPresent()
        && viewport.columnAt(event.x).isPresent()) {
      dragging = false;
      canvas.edit();
    }
  }

  private void typed(Event event) {
    if (event.keyCode == SWT.CR || event.keyCode == SWT.KEYPAD_CR || event.keyCode == SWT.F2) {
      canvas.edit();
      return;
    }
    destination(event.keyCode, (event.stateMask & SWT.MOD1) != 0)
        .ifPresent(
            position -> {
              canvas.moveCursor(position, (event.stateMask & SWT.SHIFT) != 0);
              // Else GTK scrolls as well.
              event.doit = false;
            });
  }

  private Optional<CellPosition> destination(int key, boolean control) {
    long row = canvas.cursor().row();
    int column = canvas.cursor().column();
    return Optional.ofNullable(
        switch (key) {
          case SWT.ARROW_UP -> new CellPosition(row - 1, column);
          case SWT.ARROW_DOWN -> new CellPosition(row + 1, column);
          case SWT.ARROW_LEFT -> new CellPosition(row, column - 1);
          case SWT.ARROW_RIGHT -> new CellPosition(row, column + 1);
          case SWT.PAGE_UP -> new CellPosition(row - viewport.wholeRows(), column);
          case SWT.PAGE_DOWN -> new CellPosition(row + viewport.wholeRows(), column);
          case SWT.HOME -> new CellPosition(control ? 0 : row, 0);
          case SWT.END -> new CellPosition(control ? Long.MAX_VALUE : row, Integer.MAX_VALUE);
          default -> null;
        });
  }
}
