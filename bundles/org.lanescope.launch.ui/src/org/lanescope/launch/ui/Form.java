package org.lanescope.launch.ui;

import static org.eclipse.swt.events.SelectionListener.widgetSelectedAdapter;

import java.io.File;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Makes the widgets of rows that have a label, a value and buttons. */
record Form(Composite root, Runnable changed) {
  static final int COLUMNS = 3;

  /** A long text must not widen the dialog. */
  static final int WIDTH_HINT = 200;

  private static final int LINES_HEIGHT = 64;

  static Form in(Composite parent, Runnable changed) {
    var root = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(COLUMNS).spacing(10, 8).applyTo(root);
    return new Form(root, changed);
  }

  Label label(String text) {
    var label = new Label(root, SWT.NONE);
    label.setText(text);
    return label;
  }

  /** Fills the first two columns. */
  Text text(String label, String hint) {
    label(label);
    var text = new Text(root, SWT.BORDER);
    text.setMessage(hint);
    text.addModifyListener(_ -> changed.run());
    stretch(text, 1);
    return text;
  }

  /** A text of several lines, which fills the first two columns. */
  Text lines(String label) {
    GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).applyTo(label(label));
    var text = new Text(root, SWT.BORDER | SWT.MULTI | SWT.H_SCROLL | SWT.V_SCROLL);
    text.addModifyListener(_ -> changed.run());
    text.addTraverseListener(event -> event.doit |= event.detail == SWT.TRAVERSE_TAB_NEXT);
    GridDataFactory.fillDefaults().grab(true, false).hint(WIDTH_HINT, LINES_HEIGHT).applyTo(text);
    return text;
  }

  /** A row of explanation. */
  Label note(String text) {
    var label = new Label(root, SWT.WRAP);
    label.setText(text);
    stretch(label, COLUMNS);
    return label;
  }

  static void stretch(Control control, int columns) {
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .span(columns, 1)
        .hint(WIDTH_HINT, SWT.DEFAULT)
        .applyTo(control);
  }

  static Button button(Composite parent, String text, Runnable action) {
    var button = new Button(parent, SWT.PUSH);
    button.setText(text);
    button.addSelectionListener(widgetSelectedAdapter(_ -> action.run()));
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).applyTo(button);
    return button;
  }

  /** Fills the last column with a button that puts a file's path into a text. */
  void browseButton(Text text) {
    button(
        root,
        "Browse...",
        () -> {
          var dialog = new FileDialog(root.getShell(), SWT.OPEN);
          dialog.setFilterPath(new File(text.getText()).getParent());
          Optional.ofNullable(dialog.open()).ifPresent(text::setText);
        });
  }
}
