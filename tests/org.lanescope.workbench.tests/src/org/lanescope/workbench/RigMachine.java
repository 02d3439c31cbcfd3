package org.lanescope.workbench;

import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.lanescope.launch.EngineSettings;
import org.lanescope.testkit.DriverRig;
import org.lanescope.workbench.harness.Projects;
import org.osgi.service.prefs.BackingStoreException;

/** Puts the workbench's engines on a machine whose GPU is the driver rig, until it is closed. */
record RigMachine(DriverRig rig) implements AutoCloseable {
  static RigMachine start() throws BackingStoreException {
    DriverRig rig = DriverRig.start("gfx90a");
    String variables =
        rig.environment().entrySet().stream()
            .map(variable -> variable.getKey() + "=" + variable.getValue())
            .collect(Collectors.joining("\n"));
    new EngineSettings("", variables).save();
    return new RigMachine(rig);
  }

  /** Puts a configuration's program on the machine too. */
  ILaunchConfigurationWorkingCopy host(ILaunchConfigurationWorkingCopy configuration) {
    configuration.setAttribute(ILaunchManager.ATTR_ENVIRONMENT_VARIABLES, rig.environment());
    return configuration;
  }

  @Override
  public void close() throws BackingStoreException, CoreException {
    try (rig) {
      EngineSettings.DEFAULTS.save();
      Projects.removeAll();
    }
  }
}
