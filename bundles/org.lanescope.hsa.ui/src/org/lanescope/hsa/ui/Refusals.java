package org.lanescope.hsa.ui;

import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.lanescope.core.LanescopeException;

/** Tells the user why something was not done. That is no fault of the IDE, so nothing is logged. */
public final class Refusals {
  private Refusals() {}

  /** May be called on any thread, and does not wait. */
  public static void show(String title, String message) {
    IWorkbench workbench = PlatformUI.getWorkbench();
    if (!workbench.isClosing()) {
      workbench
          .getDisplay()
          .asyncExec(
              () ->
                  MessageDialog.openError(
                      workbench.getModalDialogShellProvider().getShell(),
                      title,
                      LegacyActionTools.escapeMnemonics(message)));
    }
  }

  /** Runs a task in the background, and shows the message of a {@link LanescopeException}. */
  public static void inJob(String title, ICoreRunnable task) {
    ICoreRunnable guarded =
        monitor -> {
          try {
            task.run(monitor);
          } catch (LanescopeException e) {
            show(title, String.valueOf(e.getMessage()));
          }
        };
    Job.create(title, guarded).schedule();
  }
}
