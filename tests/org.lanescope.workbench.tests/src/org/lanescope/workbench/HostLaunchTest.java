package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_DEBUGGER_STOP_AT_MAIN;
import static org.lanescope.workbench.Linked.breakAt;
import static org.lanescope.workbench.Linked.place;

import java.nio.file.Path;
import org.eclipse.cdt.debug.core.model.ICLineBreakpoint;
import org.eclipse.cdt.dsf.gdb.IGDBLaunchConfigurationConstants;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.dsf.GpuSession;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;
import org.osgi.service.prefs.BackingStoreException;

/** Host and kernel in one launch, with a real GDB. */
@ExtendWith(CleanWorkbench.class)
class HostLaunchTest {
  private static final String BREAKPOINT_PROBLEM = "org.eclipse.cdt.debug.core.breakpointproblem";

  @Test
  void hostAndKernelStopInTurnOnTheSimulator() throws CoreException {
    stopInTurn(Linked.configure(""));
  }

  @Test
  @Tag("full")
  void hostAndKernelStopInTurnOnAGpu() throws CoreException, BackingStoreException {
    try (RigMachine machine = RigMachine.start()) {
      stopInTurn(machine.host(Linked.configure("")));
    }
  }

  /** GDB would move the kernel's breakpoint to a function that main calls before any launch. */
  private static void stopInTurn(ILaunchConfiguration configuration) throws CoreException {
    ICLineBreakpoint inKernel = breakAt("store");
    breakAt("print");
    try (Linked both = Linked.debug(configuration)) {
      both.awaitHostAt("start");
      both.stepHostTo("size");
      ViewTree.of(IDebugUIConstants.ID_VARIABLE_VIEW).awaitRow("argc | int | 1");
      Ui.screenshot("host-main");

      RunMenu.RESUME.pressAndStop(both.gpu());
      both.view().awaitRow("launched at " + place("first-launch"));
      both.awaitHost("Suspended");
      both.view().awaitSelection("fill at " + place("store"));
      Ui.screenshot("host-kernel");
      assertThat(
              ResourcesPlugin.getWorkspace()
                  .getRoot()
                  .findMarkers(BREAKPOINT_PROBLEM, true, IResource.DEPTH_INFINITE))
          .isEmpty();

      both.view().select("main() at both.hip");
      ViewTree.of(IDebugUIConstants.ID_VARIABLE_VIEW).awaitRow("base | int | 20");
      RunMenu.RESUME.pressAndStop(both.gpu());
      both.view().awaitRow("launched at " + place("second-launch"));
      both.awaitHost("Suspended");
      both.view().awaitSelection("fill at " + place("store"));

      inKernel.delete();
      RunMenu.RESUME.press();
      both.awaitHostAt("print");
      RunMenu.RESUME.press();
      both.awaitEnd();
      assertThat(both.gpu().awaitExit()).isEqualTo(7);
      assertThat(both.gpu().awaitOutput("last 297")).doesNotContain("never set");
    }
  }

  private static Linked spinning() throws CoreException {
    ILaunchConfigurationWorkingCopy configuration = Linked.configure("spin");
    configuration.setAttribute(ATTR_DEBUGGER_STOP_AT_MAIN, false);
    Linked both = Linked.debug(configuration);
    both.gpu().awaitOutput("spinning");
    return both;
  }

  @Test
  void suspendResumeAndTerminateActOnBothFromEitherSide() throws CoreException {
    try (Linked both = spinning()) {
      both.view().select("GPU (Running)");
      RunMenu.SUSPEND.pressAndStop(both.gpu());
      both.awaitHost("Suspended");

      both.view().select("no wave is resident");
      RunMenu.RESUME.press();
      both.awaitHost("Running");

      both.view().select("Thread #1 ");
      RunMenu.SUSPEND.pressAndStop(both.gpu());
      both.view().select("main() at both.hip");
      RunMenu.RESUME.press();
      Ui.waitUntil("the GPU", () -> both.gpu().session().state() == GpuSession.State.RUNNING);

      breakAt("spin");
      both.awaitHostAt("spin");
      RunMenu.TERMINATE.press();
      both.awaitEnd();
    }
  }

  @Test
  @Tag("full")
  void disconnectingGdbLeavesTheKernelsDebugged() throws CoreException {
    breakAt("store");
    breakAt("allocate");
    try (Linked both = Linked.debug(Linked.configure(""))) {
      both.awaitHostAt("start");
      RunMenu.DISCONNECT.pressAndStop(both.gpu());
      both.view().awaitSelection("fill at " + place("store"));
    }
  }

  @Test
  @Tag("full")
  void aKernelLineOfALibraryNeverStopsTheHost() throws CoreException {
    Path source = Checkout.fixture("host/plugin.hip");
    int line = Checkout.line(source, "mark");
    Debuggee.breakAt(source, line);
    ILaunchConfigurationWorkingCopy configuration =
        Linked.configure("plugin \"" + Hip.of(source).sharedLibrary() + "\"");
    configuration.setAttribute(ATTR_DEBUGGER_STOP_AT_MAIN, false);
    try (Linked both = Linked.debug(configuration)) {
      both.view().awaitSelection("mark at plugin.hip:" + line);
      both.view().awaitRow("launched at plugin.hip:" + Checkout.line(source, "plug"));
    }
  }

  @Test
  void withoutGdbTheKernelsAreDebuggedAlone() throws CoreException {
    ILaunchConfigurationWorkingCopy configuration = Linked.configure("");
    configuration.setAttribute(IGDBLaunchConfigurationConstants.ATTR_DEBUG_NAME, "no-such-gdb");
    breakAt("store");

    Debuggee gpu = Debuggee.debug(configuration);

    assertThat(gpu.awaitStop(1).focus()).isNotNull();
    assertThat(gpu.awaitOutput("The host code is not debugged.")).contains("Install GDB");
    assertThat(DebugPlugin.getDefault().getLaunchManager().getLaunches())
        .containsExactly(gpu.launch());
  }
}
