package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.FutureTask;
import org.eclipse.cdt.debug.core.CDIDebugModel;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.model.IDisconnect;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.Stop;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;
import org.lanescope.workbench.launching.Dialogs;
import org.osgi.service.prefs.BackingStoreException;

/** Attaches to a program on the driver rig, which must outlive every way of leaving it. */
@ExtendWith(CleanWorkbench.class)
class AttachTest {
  private static final Path SOURCE = Checkout.fixture("workbench/gpu.hip");

  private RigMachine machine;
  private Process program;
  private String counterAddress;

  @BeforeEach
  void startProgram() throws BackingStoreException, IOException {
    Ui.showPerspective(GpuDebugPerspective.ID);
    machine = RigMachine.start();
    var builder = new ProcessBuilder(Hip.fixture("workbench/gpu.hip").executable().toString());
    builder.environment().putAll(machine.rig().environment());
    program = builder.redirectErrorStream(true).start();
    counterAddress = nextLine();
  }

  @AfterEach
  void stopProgram() throws BackingStoreException, CoreException {
    try {
      machine.close();
    } finally {
      program.destroyForcibly();
    }
  }

  @Test
  void picksTheProcessStopsInItAndDisconnects() throws CoreException, IOException {
    Debuggee.breakAt(SOURCE, Checkout.line(SOURCE, "count"));
    Debuggee debuggee = attachThroughThePicker();
    ViewTree.debugView().awaitRow("(attached process " + program.pid() + ") on the GPU");

    askForAKernel();
    assertThat(RunMenu.RESUME.pressAndStop(debuggee).cause()).isEqualTo(Stop.Cause.BREAKPOINT);
    SourceEditor.awaitPointerAt("@count");
    Ui.screenshot("attached");
    RunMenu.DISCONNECT.press();

    debuggee.awaitExit();
    ViewTree.debugView().awaitRow("detached and left running");
    assertThat(nextLine()).isEqualTo("count 1");
    askForAKernel();
    assertThat(nextLine()).isEqualTo("count 2");
  }

  /** A closing workbench disconnects each launch that can be, and then terminates it. */
  @Test
  void aWatchpointStopsAndIsGoneWhenTheWorkbenchCloses() throws CoreException, IOException {
    Debuggee debuggee = attach();
    watch("*(int*)" + counterAddress);
    watch("*(int*)(8 + 8)");
    debuggee.awaitOutput("Watchpoint *(int*)(8 + 8): It is not set. Cannot watch *(int*)0x10");

    askForAKernel();
    assertThat(RunMenu.RESUME.pressAndStop(debuggee).cause()).isEqualTo(Stop.Cause.WATCHPOINT);
    debuggee.awaitOutput("old value 0, new value 1");
    ((IDisconnect) debuggee.launch()).disconnect();
    debuggee.launch().terminate();

    assertThat(nextLine()).isEqualTo("count 1");
    askForAKernel();
    assertThat(nextLine()).isEqualTo("count 2");
  }

  @Test
  void losingTheEngineLeavesTheProgramRunning() throws CoreException, IOException {
    Debuggee debuggee = attach();

    Footprint.engines().getFirst().destroyForcibly();

    debuggee.awaitOutput("The program was left alive");
    debuggee.awaitExit();
    askForAKernel();
    assertThat(nextLine()).isEqualTo("count 1");
  }

  private Debuggee attach() throws CoreException {
    ILaunchConfigurationWorkingCopy configuration =
        Debuggee.configure(LaunchAttributes.ATTACH_TYPE);
    configuration.setAttribute(LaunchAttributes.PROCESS_ID, Math.toIntExact(program.pid()));
    Debuggee debuggee = Debuggee.debug(configuration);
    debuggee.awaitStop(1);
    return debuggee;
  }

  private Debuggee attachThroughThePicker() throws CoreException {
    ILaunchConfiguration configuration = Debuggee.configure(LaunchAttributes.ATTACH_TYPE);
    Shell picker =
        Dialogs.open(
            "Attach to Process",
            () -> DebugUITools.launch(configuration, ILaunchManager.DEBUG_MODE));
    String state =
        Ui.call(
            () -> {
              Table table = Ui.widgets(picker, Table.class).getFirst();
              String pid = Long.toString(program.pid());
              Ui.widgets(picker, Text.class).getFirst().setText(pid);
              TableItem row =
                  Arrays.stream(table.getItems())
                      .filter(item -> item.getText().equals(pid))
                      .findFirst()
                      .orElseThrow();
              table.setSelection(row);
              table.notifyListeners(SWT.Selection, null);
              return row.getText(1);
            });
    Debuggee debuggee =
        Debuggee.startedBy(
            () -> Dialogs.button(picker, "Attach").notifyListeners(SWT.Selection, null));
    assertThat(state).isEqualTo("uses the GPU");
    debuggee.awaitStop(1);
    return debuggee;
  }

  private static void watch(String expression) throws CoreException {
    CDIDebugModel.createWatchpoint(
        "", ResourcesPlugin.getWorkspace().getRoot(), true, false, expression, true, 0, "", true);
  }

  private void askForAKernel() throws IOException {
    program.getOutputStream().write('\n');
    program.getOutputStream().flush();
  }

  private String nextLine() {
    var line = new FutureTask<>(program.inputReader()::readLine);
    Thread.ofPlatform().daemon().start(line);
    return Ui.await(line);
  }
}
