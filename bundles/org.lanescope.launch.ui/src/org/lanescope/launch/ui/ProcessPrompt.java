package org.lanescope.launch.ui;

import java.util.List;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.debug.core.IStatusHandler;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CandidateProcess;

/** Asks the user, for a launch that attaches, which process is meant. */
public final class ProcessPrompt implements IStatusHandler {
  @Override
  public @Nullable Object handleStatus(IStatus status, Object source) {
    List<CandidateProcess> processes =
        ((List<?>) source).stream().map(CandidateProcess.class::cast).toList();
    IWorkbench workbench = PlatformUI.getWorkbench();
    return workbench
        .getDisplay()
        .syncCall(
            () ->
                new ProcessPicker(workbench.getModalDialogShellProvider().getShell(), processes)
                    .choose())
        .orElse(null);
  }
}
