package org.lanescope.dsf.ui;

import java.util.Optional;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.GpuSession;

/**
 * Asks where a session's engine is to write a file.
 *
 * @param name the file name to suggest
 * @param folder where to start looking
 */
public record SaveDialog(String title, String name, @Nullable String folder) {
  /** The working directory of a launch's program, if it is known. */
  public static @Nullable String folderOf(ILaunch launch) {
    return launch.getProcesses().length == 0
        ? null
        : launch.getProcesses()[0].getAttribute(DebugPlugin.ATTR_WORKING_DIRECTORY);
  }

  /** Gives nothing if it is cancelled. */
  public Optional<String> open(Shell shell, GpuSession session) {
    return session.isRemote() ? askForRemotePath(shell) : browse(shell);
  }

  /** The name is taken as it is typed, since the dialog asks about overwriting that one only. */
  private Optional<String> browse(Shell shell) {
    var dialog = new FileDialog(shell, SWT.SAVE);
    dialog.setText(title);
    dialog.setFileName(name);
    dialog.setFilterPath(folder);
    dialog.setOverwrite(true);
    return Optional.ofNullable(dialog.open());
  }

  private Optional<String> askForRemotePath(Shell shell) {
    var dialog =
        new InputDialog(
            shell,
            title,
            "The whole path on the remote machine. A file that is there will be replaced.",
            (folder == null ? "" : folder + "/") + name,
            SaveDialog::problemOf);
    return dialog.open() == Window.OK ? Optional.of(dialog.getValue()) : Optional.empty();
  }

  private static @Nullable String problemOf(String remotePath) {
    if (!remotePath.startsWith("/")) {
      return "Give the whole path, starting with /.";
    }
    return remotePath.endsWith("/") ? "Add a name for the file." : null;
  }
}
