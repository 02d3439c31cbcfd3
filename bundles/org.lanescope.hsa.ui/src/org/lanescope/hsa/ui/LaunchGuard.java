package org.lanescope.hsa.ui;

import java.util.Optional;
import org.eclipse.cdt.debug.core.CDebugCorePlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchListener;
import org.eclipse.ui.IStartup;
import org.lanescope.hsa.HsaSettings;
import org.lanescope.hsa.InstalledAgent;
import org.lanescope.hsa.SettingsCheck;

/**
 * Stops a launch whose settings the HSA Tools tab would refuse, as one from the history passes no
 * tab. The Platform lets nobody veto another's launcher, so this cancels the job that launches.
 */
public final class LaunchGuard implements IStartup, ILaunchListener {
  private static final String REFUSED = "org.lanescope.hsa.ui.refused";

  @Override
  public void earlyStartup() {
    // As it starts, CDT makes its own launcher the default; else Run would ask which one to use.
    CDebugCorePlugin.getDefault();
    DebugPlugin.getDefault().getLaunchManager().addLaunchListener(this);
  }

  @Override
  public void launchAdded(ILaunch launch) {
    ConfiguredTools.of(launch)
        .flatMap(LaunchGuard::refusal)
        .ifPresent(message -> refuse(launch, message));
  }

  /** A launch that no job started cannot be cancelled, and is ended once it has a process. */
  @Override
  public void launchChanged(ILaunch launch) {
    if (launch.getAttribute(REFUSED) != null && launch.getProcesses().length > 0) {
      ICoreRunnable end = _ -> launch.terminate();
      Job.createSystem("End a refused launch", end).schedule();
    }
  }

  @Override
  public void launchRemoved(ILaunch launch) {}

  private static Optional<String> refusal(ConfiguredTools tools) {
    try {
      HsaSettings settings = tools.effective();
      return tools
          .problems(
              settings.usesAgent() ? InstalledAgent.find(settings.environment()) : Optional.empty())
          .stream()
          .filter(SettingsCheck.Problem::fatal)
          .findFirst()
          .map(
              problem ->
                  "%s cannot start with the settings of its HSA Tools tab. %s"
                      .formatted(tools.configuration().getName(), problem.message()));
    } catch (CoreException e) {
      ILog.of(LaunchGuard.class).log(e.getStatus());
      return Optional.empty();
    }
  }

  private static void refuse(ILaunch launch, String message) {
    launch.setAttribute(REFUSED, message);
    Optional.ofNullable(Job.getJobManager().currentJob()).ifPresent(Job::cancel);
    Refusals.show("Launch Refused", message);
  }
}
