package org.lanescope.hsa.ui;

import java.util.Set;
import org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants;
import org.eclipse.cdt.launch.AbstractCLaunchDelegate2;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchDelegate;
import org.eclipse.debug.core.ILaunchManager;
import org.lanescope.launch.GpuLaunchDelegate;
import org.lanescope.launch.LaunchAttributes;

/** Runs one of CDT's C/C++ Applications with its kernels on the simulator. */
public final class SimulatorDelegate extends AbstractCLaunchDelegate2 {
  private static final String ID = "org.lanescope.hsa.ui.simulator";
  private static final Set<String> RUN = Set.of(ILaunchManager.RUN_MODE);

  public SimulatorDelegate() {
    super(false);
  }

  static boolean isChosen(ILaunchConfiguration configuration) throws CoreException {
    ILaunchDelegate own = configuration.getPreferredDelegate(RUN);
    ILaunchDelegate preferred =
        own != null ? own : configuration.getType().getPreferredDelegate(RUN);
    return preferred != null && preferred.getId().equals(ID);
  }

  static void choose(ILaunchConfigurationWorkingCopy configuration, boolean simulated)
      throws CoreException {
    configuration.setPreferredLaunchDelegate(RUN, simulated ? ID : null);
    if (isChosen(configuration) != simulated) {
      // The workspace's preference is the simulator, so this one has to name CDT's launcher.
      configuration.setPreferredLaunchDelegate(
          RUN, ICDTLaunchConfigurationConstants.PREFERRED_RUN_LAUNCH_DELEGATE);
    }
  }

  @Override
  protected String getPluginID() {
    return "org.lanescope.hsa.ui";
  }

  @Override
  public void launch(
      ILaunchConfiguration configuration, String mode, ILaunch launch, IProgressMonitor monitor)
      throws CoreException {
    ILaunchConfigurationWorkingCopy simulated = configuration.getWorkingCopy();
    simulated.setAttribute(LaunchAttributes.TARGET, "simulator");
    new GpuLaunchDelegate().launch(simulated, mode, launch, monitor);
  }
}
