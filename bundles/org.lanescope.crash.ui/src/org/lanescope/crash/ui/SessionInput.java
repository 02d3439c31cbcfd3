package org.lanescope.crash.ui;

import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;

/** One stop of a debug session, live or from a core. */
record SessionInput(ILaunch launch, long stop) implements ReportInput {
  @Override
  public String getName() {
    ILaunchConfiguration configuration = launch.getLaunchConfiguration();
    return "Crash of " + (configuration == null ? "the session" : configuration.getName());
  }
}
