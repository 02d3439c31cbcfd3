package org.lanescope.ui.widgets;

import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.lanescope.ui.presentation.grid.Grid;

/** A text field over one cell. Enter writes the value; Escape, or leaving the field, does not. */
final class CellEditor {
  private final Composite grid;
  private @Nullable Open open;

  private record Open(Text field, Grid.Value value) {}

  CellEditor(Composite grid) {
    this.grid = grid;
  }

  boolean isOpen() {
    return open != null;
  }

  /** Stays open on a text that {@code write} refuses, so that it can be mended. */
  void open(Grid.Value value, Rectangle cell, Font font, Predicate<String> write) {
    close();
    Text field = new Text(grid, SWT.SINGLE | SWT.BORDER | SWT.RIGHT);
    open = new Open(field, value);
    Controls.name(field, "grid.editor", value.name());
    field.setFont(font);
    field.setText(value.text());
    field.selectAll();
    field.addListener(
        SWT.DefaultSelection,
        event -> {
          if (field.getText().equals(value.text()) || write.test(field.getText())) {
            close();
          }
        });
    field.addTraverseListener(
        event -> {
          if (event.detail == SWT.TRAVERSE_ESCAPE) {
            event.doit = false;
            close();
          }
        });
    field.addListener(SWT.FocusOut, event -> close());
    moveTo(cell);
    field.setFocus();
  }

  void moveTo(Rectangle cell) {
    if (open != null) {
      Point wanted = open.field().computeSize(SWT.DEFAULT, SWT.DEFAULT);
      int width = Math.max(wanted.x, cell.width) + cell.height;
      open.field()
          .setBounds(
              Math.max(0, cell.x + cell.width - width),
              cell.y + (cell.height - wanted.y) / 2,
              width,
              wanted.y);
    }
  }

  /** A step or a change of focus can put another value under the editor. */
  void closeUnlessOn(Optional<Grid.Value> value) {
    if (open != null && !value.equals(Optional.of(open.value()))) {
      close();
    }
  }

  void close() {
    if (open == null) {
      return;
    }
    Text field = open.field();
    open = null;
    if (field.isFocusControl()) {
      grid.forceFocus();
    }
    field.setVisible(false);
    // GTK is still delivering the event that closed the field.
    grid.getDisplay().asyncExec(field::dispose);
  }
}
