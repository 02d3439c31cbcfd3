package org.lanescope.dsf.ui.control;

import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.launch.DebugModel;

/** "Go to Work-Item...", for the session that the window shows. */
public final class GoToWorkItemHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    Shell shell = HandlerUtil.getActiveShell(event);
    Optional<DebugModel> suspended =
        Sessions.current().filter(model -> model.session().snapshot().isStopped());
    if (suspended.isPresent()) {
      new GoToWorkItemDialog(shell, suspended.get().session()).open();
    } else {
      MessageDialog.openInformation(
          shell,
          GoToWorkItemDialog.TITLE,
          "No GPU program is suspended. Stop at a breakpoint in a kernel first.");
    }
    return null;
  }
}
