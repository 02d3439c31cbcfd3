package org.lanescope.workbench;

import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_ARGUMENTS;

import java.nio.file.Path;
import org.eclipse.cdt.debug.core.model.ICLineBreakpoint;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.lanescope.core.CodeLocation;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** The program that these tests debug: workbench/probe.hip among the fixtures. */
final class Probe {
  static final Hip BUILD = Hip.fixture("workbench/probe.hip");
  static final Path SOURCE = Checkout.fixture("workbench/probe.hip");

  private Probe() {}

  /** The Platform's own perspective, so that the model is tested without the GPU views. */
  static void showPerspective() {
    Ui.showPerspective(IDebugUIConstants.ID_DEBUG_PERSPECTIVE);
  }

  static ILaunchConfigurationWorkingCopy configure(String arguments) throws CoreException {
    ILaunchConfigurationWorkingCopy configuration = Debuggee.configure(BUILD.executable());
    configuration.setAttribute(ATTR_PROGRAM_ARGUMENTS, arguments);
    return configuration;
  }

  static Debuggee debug(String arguments) throws CoreException {
    return Debuggee.debug(configure(arguments));
  }

  static ICLineBreakpoint breakAt(String marker) throws CoreException {
    return Debuggee.breakAt(SOURCE, line(marker));
  }

  /** Stops at a marker, and removes the breakpoint so that no other wave comes to it. */
  static Debuggee stoppedAt(String marker) throws CoreException {
    return stoppedAt(marker, "");
  }

  static Debuggee stoppedAt(String marker, String arguments) throws CoreException {
    ICLineBreakpoint breakpoint = breakAt(marker);
    Debuggee debuggee = debug(arguments);
    debuggee.awaitStop(1);
    ViewTree.debugView().awaitSelection(place(marker));
    breakpoint.delete();
    return debuggee;
  }

  static int line(String marker) {
    return Checkout.line(SOURCE, marker);
  }

  static String place(String marker) {
    return "probe.hip:" + line(marker);
  }

  static CodeLocation location(Debuggee debuggee) {
    return debuggee.focus().detail().stack().frames().getFirst().location();
  }
}
