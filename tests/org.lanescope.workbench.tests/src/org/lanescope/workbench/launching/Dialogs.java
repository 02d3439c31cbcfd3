package org.lanescope.workbench.launching;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.lanescope.workbench.harness.Ui;

/** Opens modal dialogs and presses their buttons. */
final class Dialogs {
  private Dialogs() {}

  /** Starts something that blocks in a dialog, and waits for that dialog. */
  static Shell open(String title, Runnable opener) {
    PlatformUI.getWorkbench().getDisplay().asyncExec(opener);
    return Ui.waitFor(title, () -> find(title), Optional::isPresent).orElseThrow();
  }

  /** For the UI thread. */
  static Button button(Shell dialog, String label) {
    return Ui.widgets(dialog, Button.class).stream()
        .filter(button -> button.getText().replace("&", "").equals(label))
        .findFirst()
        .orElseThrow();
  }

  static void press(Shell dialog, String label) {
    Ui.run(() -> button(dialog, label).notifyListeners(SWT.Selection, new Event()));
  }

  private static Optional<Shell> find(String title) {
    return Stream.of(Display.getCurrent().getShells())
        .filter(shell -> shell.isVisible() && shell.getText().equals(title))
        .findFirst();
  }
}
