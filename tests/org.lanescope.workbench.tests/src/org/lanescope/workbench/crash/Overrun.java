package org.lanescope.workbench.crash;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;

/** The program that writes out of bounds, in one of CDT's own configurations. */
final class Overrun {
  static final Path SOURCE = Checkout.fixture("workbench/overrun.hip");
  static final String AGENT = "librocm-debug-agent.so.2";
  static final String OPTIONS = "ROCM_DEBUG_AGENT_OPTIONS";

  private Overrun() {}

  static Path executable() {
    return Hip.fixture("workbench/overrun.hip").executable();
  }

  static String faultingLine() {
    return "overrun.hip:" + Checkout.line(SOURCE, "overrun");
  }

  static ILaunchConfigurationWorkingCopy inCdt(Map<String, String> environment)
      throws CoreException {
    ILaunchConfigurationWorkingCopy configuration =
        DebugPlugin.getDefault()
            .getLaunchManager()
            .getLaunchConfigurationType(ICDTLaunchConfigurationConstants.ID_LAUNCH_C_APP)
            .newInstance(null, "overrun");
    configuration.setAttribute(
        ICDTLaunchConfigurationConstants.ATTR_PROGRAM_NAME, executable().toString());
    configuration.setAttribute(
        ILaunchManager.ATTR_ENVIRONMENT_VARIABLES, new HashMap<>(environment));
    return configuration;
  }

  static ILaunchConfigurationWorkingCopy withAgent(String options) throws CoreException {
    ILaunchConfigurationWorkingCopy configuration =
        inCdt(Map.of("HSA_TOOLS_LIB", AGENT, OPTIONS, options));
    configuration.setPreferredLaunchDelegate(
        Set.of(ILaunchManager.RUN_MODE), "org.lanescope.hsa.ui.simulator");
    return configuration;
  }
}
