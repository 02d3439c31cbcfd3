package org.lanescope.workbench.views;

import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_ARGUMENTS;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.model.IBreakpoint;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.testkit.Straggler;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** Debugs the straggler fixture, and gives the commands for many waves. */
final class Crowd {
  private Crowd() {}

  static ILaunchConfigurationWorkingCopy configure(int residentWaves, String arguments)
      throws CoreException {
    ILaunchConfigurationWorkingCopy configuration =
        Debuggee.configure(Straggler.BUILD.executable());
    configuration.setAttribute(ATTR_PROGRAM_ARGUMENTS, arguments);
    configuration.setAttribute(LaunchAttributes.RESIDENT_WAVES, residentWaves);
    return configuration;
  }

  static IBreakpoint breakAt(String marker) throws CoreException {
    return Debuggee.breakAt(Straggler.SOURCE, Straggler.line(marker));
  }

  /** The breakpoint is removed afterwards. */
  static Debuggee stoppedAt(String marker, int residentWaves, String arguments)
      throws CoreException {
    return stoppedAt(marker, configure(residentWaves, arguments));
  }

  static Debuggee stoppedAt(String marker, ILaunchConfiguration configuration)
      throws CoreException {
    IBreakpoint breakpoint = breakAt(marker);
    Debuggee debuggee = Debuggee.debug(configuration);
    debuggee.awaitStop(1);
    ViewTree.debugView().awaitSelection(Straggler.place(marker));
    breakpoint.delete();
    return debuggee;
  }

  static void command(String name) {
    Ui.command("org.lanescope.dsf.ui." + name);
  }

  static void awaitFocusOn(Debuggee debuggee, long wave) {
    Ui.waitFor(
        "the focus on wave " + wave,
        () -> debuggee.focus().focus().wave().value(),
        id -> id == wave);
  }
}
