package org.lanescope.workbench;

import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_ARGUMENTS;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.concurrent.Callable;
import org.eclipse.cdt.debug.core.model.ICLineBreakpoint;
import org.eclipse.cdt.dsf.gdb.launching.GdbLaunch;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** The two launches of a program whose host code is debugged too, and the Debug view. */
record Linked(Debuggee gpu, GdbLaunch host, ViewTree view) implements AutoCloseable {
  static final Path SOURCE = Checkout.fixture("host/both.hip");
  private static final Duration SLOWEST_STEP = Duration.ofSeconds(20);

  static ILaunchConfigurationWorkingCopy configure(String arguments) throws CoreException {
    ILaunchConfigurationWorkingCopy configuration = Debuggee.configure(Hip.of(SOURCE).executable());
    configuration.setAttribute(ATTR_PROGRAM_ARGUMENTS, arguments);
    configuration.setAttribute(LaunchAttributes.DEBUG_HOST, true);
    return configuration;
  }

  static Linked debug(ILaunchConfiguration configuration) throws CoreException {
    Ui.showPerspective(GpuDebugPerspective.ID);
    ViewTree view = ViewTree.debugView();
    Debuggee gpu = Debuggee.debug(configuration);
    GdbLaunch host =
        Arrays.stream(DebugPlugin.getDefault().getLaunchManager().getLaunches())
            .filter(launch -> launch.getClass() == GdbLaunch.class && !launch.isTerminated())
            .map(GdbLaunch.class::cast)
            .findFirst()
            .orElseThrow(() -> new AssertionError("No GDB. The Console says: " + gpu.output()));
    return new Linked(gpu, host, view);
  }

  static ICLineBreakpoint breakAt(String marker) throws CoreException {
    return Debuggee.breakAt(SOURCE, Checkout.line(SOURCE, marker));
  }

  /** Such as "both.hip:12". */
  static String place(String marker) {
    return SOURCE.getFileName() + ":" + Checkout.line(SOURCE, marker);
  }

  /** The Run menu follows the selection some time after the tree shows it, as the views do. */
  void awaitHostAt(String marker) {
    view.awaitSelection("main() at " + place(marker));
    ViewTree.of(IDebugUIConstants.ID_VARIABLE_VIEW).awaitRow("argc | int | ");
    view.awaitSelection("main() at " + place(marker));
  }

  /** CDT may drop a step that comes right after a stop, so this presses again as a user would. */
  void stepHostTo(String marker) {
    String wanted = "main() at " + place(marker);
    RunMenu.STEP_OVER.press();
    Instant again = Instant.now().plus(SLOWEST_STEP);
    Callable<Boolean> arrived = () -> view.rows().stream().anyMatch(row -> row.contains(wanted));
    Ui.waitUntil("the step", () -> arrived.call() || Instant.now().isAfter(again));
    if (!Ui.call(arrived)) {
      RunMenu.STEP_OVER.press();
    }
    awaitHostAt(marker);
  }

  /** Waits until GDB shows the main thread in a state, such as "Running". */
  void awaitHost(String state) {
    Ui.waitFor(
        "the host to be " + state,
        view::rows,
        rows -> rows.stream().anyMatch(row -> row.matches("Thread #1 .*\\(" + state + ".*")));
  }

  void awaitEnd() {
    Ui.waitUntil(
        "the end of both launches",
        () -> gpu.launch().isTerminated() && host.isTerminated() && !host.getSession().isActive());
  }

  @Override
  public void close() throws CoreException {
    if (gpu.launch().canTerminate()) {
      gpu.launch().terminate();
    }
    awaitEnd();
  }
}
