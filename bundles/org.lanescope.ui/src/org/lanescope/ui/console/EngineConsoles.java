package org.lanescope.ui.console;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.cdt.debug.ui.CDebugUIPlugin;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchListener;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.launch.GpuLaunch;

/** Gives each debug session a console in CDT's Debugger Console view, until it is removed. */
public final class EngineConsoles implements IStartup, ILaunchListener {
  private final Map<ILaunch, EngineConsole> consoles = new HashMap<>();

  @Override
  public void earlyStartup() {
    ILaunchManager launches = DebugPlugin.getDefault().getLaunchManager();
    launches.addLaunchListener(this);
    Arrays.stream(launches.getLaunches()).forEach(this::launchChanged);
  }

  @Override
  public void launchAdded(ILaunch launch) {}

  /** A launch that failed to start never gets a process. */
  @Override
  public void launchChanged(ILaunch launch) {
    GpuLaunch.withRanks(launch).forEach(this::add);
  }

  private synchronized void add(ILaunch launch) {
    if (launch.hasChildren()
        && !consoles.containsKey(launch)
        && launch.getAdapter(GpuSession.class) instanceof GpuSession session) {
      var console = new EngineConsole(launch, session);
      consoles.put(launch, console);
      CDebugUIPlugin.getDebuggerConsoleManager().addConsole(console);
    }
  }

  @Override
  public void launchRemoved(ILaunch launch) {
    GpuLaunch.withRanks(launch).forEach(this::remove);
  }

  private synchronized void remove(ILaunch launch) {
    EngineConsole console = consoles.remove(launch);
    if (console != null && PlatformUI.isWorkbenchRunning()) {
      CDebugUIPlugin.getDebuggerConsoleManager().removeConsole(console);
    }
  }
}
