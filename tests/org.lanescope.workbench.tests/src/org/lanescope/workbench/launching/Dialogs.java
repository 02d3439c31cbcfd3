package org.lanescope.workbench.launching;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.lanescope.workbench.harness.Ui;

/** Opens modal dialogs and presses their buttons. */
public final class Dialogs {
  private Dialogs() {}

  /** Starts something that blocks in a dialog, and waits for that dialog. */
  public static Shell open(String title, Runnable opener) {
    PlatformUI.getWorkbench().getDisplay().asyncExec(opener);
    return Ui.waitFor(title, () -> find(title), Optional::isPresent).orElseThrow();
  }

  /** Runs a command that blocks in a dialog, and waits for that dialog. */
  public static Shell openBy(String title, String command) {
    return open(
        title,
        () -> {
          try {
            Ui.window().getService(IHandlerService.class).executeCommand(command, null);
          } catch (CommandException e) {
            throw new AssertionError(e);
          }
        });
  }

  static Shell openConfiguration(ILaunchConfiguration saved) {
    return open(
        "Debug Configurations",
        () ->
            DebugUITools.openLaunchConfigurationDialogOnGroup(
                Ui.window().getShell(),
                new StructuredSelection(saved),
                IDebugUIConstants.ID_DEBUG_LAUNCH_GROUP));
  }

  /** For the UI thread. */
  public static Button button(Shell dialog, String label) {
    return Ui.widgets(dialog, Button.class).stream()
        .filter(button -> button.getText().replace("&", "").equals(label))
        .findFirst()
        .orElseThrow();
  }

  public static void press(Shell dialog, String label) {
    Ui.run(() -> button(dialog, label).notifyListeners(SWT.Selection, new Event()));
  }

  private static Optional<Shell> find(String title) {
    return Stream.of(Display.getCurrent().getShells())
        .filter(shell -> shell.isVisible() && shell.getText().equals(title))
        .findFirst();
  }
}
