package org.lanescope.crash.ui;

import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;

/** The system's dialogs for files and folders. Each gives nothing if it is cancelled. */
final class Choosers {
  static final String SNAPSHOT = ".lanescope";

  private Choosers() {}

  static Optional<File> file(Shell shell, String title) {
    return Optional.ofNullable(dialog(shell, title, SWT.OPEN).open()).map(File::new);
  }

  static List<File> files(Shell shell, String title) {
    FileDialog dialog = dialog(shell, title, SWT.OPEN | SWT.MULTI);
    return dialog.open() == null
        ? List.of()
        : Stream.of(dialog.getFileNames())
            .map(name -> new File(dialog.getFilterPath(), name))
            .toList();
  }

  static Optional<File> folder(Shell shell, String title) {
    var dialog = new DirectoryDialog(shell);
    dialog.setText(title);
    return Optional.ofNullable(dialog.open()).map(File::new);
  }

  /** The files and folders that are selected in a view. */
  static List<File> selected(ExecutionEvent event) {
    return Stream.of(HandlerUtil.getCurrentStructuredSelection(event).toArray())
        .map(element -> Adapters.adapt(element, IResource.class))
        .filter(Objects::nonNull)
        .map(IResource::getLocation)
        .filter(Objects::nonNull)
        .map(IPath::toFile)
        .toList();
  }

  static boolean isSnapshot(File file) {
    return file.getName().endsWith(SNAPSHOT);
  }

  private static FileDialog dialog(Shell shell, String title, int style) {
    var dialog = new FileDialog(shell, style);
    dialog.setText(title);
    return dialog;
  }
}
