package org.lanescope.workbench.views;

import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_ARGUMENTS;

import java.nio.file.Path;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.model.IBreakpoint;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Ui;

/** Debugs views/tiles.hip, whose workgroups have 80 work-items, in the GPU Debug perspective. */
final class Tiles {
  private static final Path SOURCE = Checkout.fixture("views/tiles.hip");

  private Tiles() {}

  static Debuggee stoppedAt(String marker) throws CoreException {
    return stoppedAt(marker, "gfx90a", 2);
  }

  /** All waves are resident. The breakpoint is removed, so that no other wave comes to it. */
  static Debuggee stoppedAt(String marker, String architecture, int workgroups)
      throws CoreException {
    Ui.showPerspective(GpuDebugPerspective.ID);
    IBreakpoint breakpoint = Debuggee.breakAt(SOURCE, line(marker));
    ILaunchConfigurationWorkingCopy configuration =
        Debuggee.configure(Hip.fixture("views/tiles.hip").arch(architecture).executable());
    configuration.setAttribute(ATTR_PROGRAM_ARGUMENTS, Integer.toString(workgroups));
    configuration.setAttribute(LaunchAttributes.RESIDENT_WAVES, 3 * workgroups);
    Debuggee debuggee = Debuggee.debug(configuration);
    debuggee.awaitStop(1);
    breakpoint.delete();
    return debuggee;
  }

  static int line(String marker) {
    return Checkout.line(SOURCE, marker);
  }
}
