package org.lanescope.launch.host;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.model.ILaunchConfigurationDelegate;

/** Answers a Relaunch of the host's launch, which has no program of its own. */
public final class HostAlone implements ILaunchConfigurationDelegate {
  @Override
  public void launch(
      ILaunchConfiguration configuration, String mode, ILaunch launch, IProgressMonitor monitor)
      throws CoreException {
    throw new CoreException(
        Status.error(
            "Host code is debugged together with its kernels. Relaunch the AMD GPU Application."));
  }
}
