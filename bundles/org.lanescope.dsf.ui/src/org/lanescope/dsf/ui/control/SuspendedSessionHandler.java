package org.lanescope.dsf.ui.control;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.common.NotDefinedException;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.EngineSession;
import org.lanescope.dsf.SessionSnapshot;
import org.lanescope.dsf.launch.DebugModel;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.protocol.Overview;

/** A command for the session that the window shows, which must be suspended. */
abstract class SuspendedSessionHandler extends AbstractHandler {
  abstract void execute(EngineSession session, Overview overview, Shell shell);

  @Override
  public final @Nullable Object execute(ExecutionEvent event) {
    Shell shell = HandlerUtil.getActiveShell(event);
    EngineSession session = Sessions.current().map(DebugModel::session).orElse(null);
    SessionSnapshot now = session == null ? null : session.snapshot();
    EngineEvents.Stopped stop = now == null || !now.isStopped() ? null : now.stop();
    if (session != null && stop != null) {
      execute(session, stop.overview(), shell);
    } else {
      MessageDialog.openInformation(
          shell,
          titleOf(event),
          "No GPU program is suspended. Stop at a breakpoint in a kernel first.");
    }
    return null;
  }

  private static String titleOf(ExecutionEvent event) {
    try {
      return event.getCommand().getName().replace("...", "");
    } catch (NotDefinedException _) {
      return "Lanescope";
    }
  }
}
