package org.lanescope.crash.ui;

import java.util.List;
import org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.launch.RecordingDelegate;
import org.lanescope.protocol.Engine;

/** Opens logs or a snapshot as a read-only session. Only the editor makes its configurations. */
public final class LogDelegate extends RecordingDelegate {
  private static final String TYPE = "org.lanescope.crash.ui.log";
  private static final String FILES = "org.lanescope.crash.ui.files";

  static ILaunchConfiguration configure(LogInput input) throws CoreException {
    ILaunchManager manager = DebugPlugin.getDefault().getLaunchManager();
    ILaunchConfigurationWorkingCopy configuration =
        manager
            .getLaunchConfigurationType(TYPE)
            .newInstance(null, manager.generateLaunchConfigurationName(input.name()));
    input.lookup().forEach(configuration::setAttribute);
    configuration.setAttribute(FILES, input.request().files());
    configuration.setAttribute(
        ICDTLaunchConfigurationConstants.ATTR_PROGRAM_NAME, input.request().program());
    configuration.setAttribute(LaunchAttributes.CODE_OBJECTS, input.request().codeObjects());
    return configuration;
  }

  @Override
  protected Opening opening(ILaunchConfiguration configuration) throws CoreException {
    String program =
        configuration.getAttribute(ICDTLaunchConfigurationConstants.ATTR_PROGRAM_NAME, "");
    var request =
        new Engine.LogRequest(
            configuration.getAttribute(FILES, List.of()),
            program.isEmpty() ? null : program,
            configuration.getAttribute(LaunchAttributes.CODE_OBJECTS, List.of()));
    return new Opening(configuration.getName(), engine -> engine.openLog(request));
  }
}
