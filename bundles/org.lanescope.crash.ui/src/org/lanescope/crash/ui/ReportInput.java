package org.lanescope.crash.ui;

import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;

/** What the editor reports on. None of these is reopened when the workbench restarts. */
sealed interface ReportInput extends IEditorInput permits LogInput, SessionInput, ComparisonInput {
  @Override
  default boolean exists() {
    return false;
  }

  @Override
  default @Nullable ImageDescriptor getImageDescriptor() {
    return null;
  }

  @Override
  default @Nullable IPersistableElement getPersistable() {
    return null;
  }

  @Override
  default String getToolTipText() {
    return getName();
  }

  @Override
  default <T> @Nullable T getAdapter(Class<T> type) {
    return null;
  }

  /** May be called on any thread. */
  default void open() {
    IWorkbench workbench = PlatformUI.getWorkbench();
    if (workbench.isClosing()) {
      return;
    }
    workbench
        .getDisplay()
        .asyncExec(
            () ->
                Stream.concat(
                        Stream.ofNullable(workbench.getActiveWorkbenchWindow()),
                        Stream.of(workbench.getWorkbenchWindows()))
                    .map(IWorkbenchWindow::getActivePage)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .ifPresent(this::openIn));
  }

  private void openIn(IWorkbenchPage page) {
    try {
      page.openEditor(this, CrashEditor.ID);
    } catch (PartInitException e) {
      ILog.of(ReportInput.class).log(e.getStatus());
    }
  }
}
