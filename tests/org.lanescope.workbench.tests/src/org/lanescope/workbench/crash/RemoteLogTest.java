package org.lanescope.workbench.crash;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.RemoteMachine;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.launching.Dialogs;

/** A program crashes on another machine, and its log is read there. */
@Tag("full")
@ExtendWith(CleanWorkbench.class)
class RemoteLogTest {
  private final RemoteMachine machine = RemoteMachine.shared();

  @AfterEach
  void cleanUp() throws CoreException {
    Projects.removeAll();
    machine.awaitIdle();
  }

  @Test
  void aLogIsReadWhereItLies() throws CoreException {
    Ui.showPerspective(GpuDebugPerspective.ID);
    crash(machine.ssh().home().resolve("agent.log"));
    assertThat(Screen.menu("Run", "AMD GPU")).contains("Open Remote Crash Log...");
    Shell dialog = Dialogs.open("Open Remote Crash Log", RemoteLogTest::openDialog);
    Ui.screenshot("remote-log-dialog");
    Ui.run(
        () -> {
          List<Text> fields = Ui.widgets(dialog, Text.class);
          fields.get(0).setText(machine.ssh().command());
          // Only an engine that starts in the home folder there can find it.
          fields.get(1).setText("agent.log");
          fields.get(2).setText(Overrun.executable().toString());
        });

    Dialogs.press(dialog, "Open");

    assertThat(Screen.awaitReport(Overrun.faultingLine())).contains("lanes 40-43");
    Screen.clickInReport("40  41");
    Screen.awaitLane(GpuDebugPerspective.LANES_VIEW, 41);
  }

  private void crash(Path log) throws CoreException {
    ILaunchConfigurationWorkingCopy configuration =
        machine.host(Debuggee.configure(Overrun.executable()));
    configuration.setAttribute(
        ILaunchManager.ATTR_ENVIRONMENT_VARIABLES,
        Map.of("HSA_TOOLS_LIB", Overrun.AGENT, Overrun.OPTIONS, "--output=" + log));
    assertThat(Debuggee.run(configuration).awaitExit()).isNotZero();
    Screen.awaitReport("Memory violation");
    Projects.removeAll();
  }

  private static void openDialog() {
    try {
      Ui.window()
          .getService(IHandlerService.class)
          .executeCommand("org.lanescope.crash.ui.openRemote", null);
    } catch (Exception e) {
      throw new AssertionError(e);
    }
  }
}
