package org.lanescope.dsf.ui.control;

import org.eclipse.swt.widgets.Shell;
import org.lanescope.dsf.EngineSession;
import org.lanescope.protocol.Overview;

/** "Filter Waves...", for the session that the window shows. */
public final class FilterWavesHandler extends SuspendedSessionHandler {
  @Override
  void execute(EngineSession session, Overview overview, Shell shell) {
    new FilterWavesDialog(shell, session, overview).open();
  }
}
