package org.lanescope.hsa.ui;

import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Makes the tab's plain controls, for grid layouts. */
final class Controls {
  /** Keeps a long text from widening the dialog. */
  static final int WIDTH_HINT = 200;

  private Controls() {}

  static Composite page(CTabFolder pages, String title, int columns) {
    var page = new Composite(pages, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(columns).spacing(12, 2).applyTo(page);
    var item = new CTabItem(pages, SWT.NONE);
    item.setText(title);
    item.setControl(page);
    return page;
  }

  static Composite row(Composite parent, int columns) {
    var row = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(columns).spacing(8, 2).applyTo(row);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
    return row;
  }

  static void label(Composite parent, String text) {
    new Label(parent, SWT.NONE).setText(text);
  }

  /** A line of explanation that takes the rest of its row, and is shortened to fit it. */
  static CLabel note(Composite parent) {
    var note = new CLabel(parent, SWT.NONE);
    note.setMargins(0, 0, 0, 0);
    stretch(note);
    return note;
  }

  static Button check(Composite parent, String text, Consumer<Boolean> action) {
    var button = new Button(parent, SWT.CHECK);
    button.setText(text);
    button.addListener(SWT.Selection, _ -> action.accept(button.getSelection()));
    return button;
  }

  static Button push(Composite parent, String text, Runnable action) {
    var button = new Button(parent, SWT.PUSH);
    button.setText(text);
    button.addListener(SWT.Selection, _ -> action.run());
    return button;
  }

  static Text field(Composite parent, String id, String hint, Runnable typed) {
    var field = new Text(parent, SWT.BORDER);
    field.setMessage(hint);
    field.setData("org.eclipse.swtbot.widget.key", id);
    field.addListener(SWT.Modify, _ -> typed.run());
    stretch(field);
    return field;
  }

  private static void stretch(Control control) {
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(WIDTH_HINT, SWT.DEFAULT)
        .applyTo(control);
  }
}
