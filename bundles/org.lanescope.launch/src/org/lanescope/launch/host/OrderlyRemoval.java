package org.lanescope.launch.host;

import org.eclipse.cdt.dsf.concurrent.ImmediateRequestMonitor;
import org.eclipse.cdt.dsf.gdb.launching.GdbLaunch;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchListener;
import org.eclipse.debug.core.ILaunchManager;

/**
 * Tells a GDB launch of its removal only once its services have shut down. CDT counts it as
 * terminated before that, and a removal stops their thread. They would then keep a timer thread,
 * and log an error for every later breakpoint.
 */
final class OrderlyRemoval implements ILaunchListener, DsfSession.SessionEndedListener {
  private final ILaunchManager manager = DebugPlugin.getDefault().getLaunchManager();
  private final GdbLaunch launch;

  private OrderlyRemoval(GdbLaunch launch) {
    this.launch = launch;
  }

  /** For a launch that has been added to the launch manager. */
  static void ensure(GdbLaunch launch) {
    var removal = new OrderlyRemoval(launch);
    removal.manager.removeLaunchListener(launch);
    removal.manager.addLaunchListener(removal);
  }

  @Override
  public void launchRemoved(ILaunch removed) {
    if (launch.equals(removed)) {
      manager.removeLaunchListener(this);
      launch.getSession().getExecutor().execute(this::shutDown);
    }
  }

  /** On the session's thread, which is where the session ends. */
  private void shutDown() {
    if (launch.getSession().isActive()) {
      DsfSession.addSessionEndedListener(this);
      launch.shutdownSession(new ImmediateRequestMonitor());
    } else {
      launch.launchRemoved(launch);
    }
  }

  @Override
  public void sessionEnded(DsfSession ended) {
    if (ended.equals(launch.getSession())) {
      DsfSession.removeSessionEndedListener(this);
      launch.launchRemoved(launch);
    }
  }

  @Override
  public void launchAdded(ILaunch added) {}

  @Override
  public void launchChanged(ILaunch changed) {
    launch.launchChanged(changed);
  }
}
