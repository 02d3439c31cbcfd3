package org.lanescope.dsf.ui.control;

import org.eclipse.swt.widgets.Shell;
import org.lanescope.dsf.EngineSession;
import org.lanescope.protocol.Overview;

/** "Go to Work-Item...", for the session that the window shows. */
public final class GoToWorkItemHandler extends SuspendedSessionHandler {
  @Override
  void execute(EngineSession session, Overview overview, Shell shell) {
    new GoToWorkItemDialog(shell, session).open();
  }
}
