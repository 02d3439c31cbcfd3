package org.lanescope.dsf.ui.control;

import org.eclipse.swt.widgets.Shell;
import org.lanescope.dsf.EngineSession;
import org.lanescope.protocol.Arrangement;
import org.lanescope.protocol.Overview;

/** Switches the Debug view between groups by location and the merged stacks. */
public final class MergeStacksHandler extends SuspendedSessionHandler {
  @Override
  void execute(EngineSession session, Overview overview, Shell shell) {
    Arrangement now = overview.arrangement();
    Sessions.showRefusal(session.engine().arrange(now.withStacksMerged(!now.mergesStacks())));
  }
}
