package org.lanescope.workbench.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_ARGUMENTS;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_WORKING_DIRECTORY;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.RemoteMachine;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;
import org.lanescope.workbench.launching.Dialogs;

/** Gathers evidence from a program that hangs on another machine. */
@ExtendWith(CleanWorkbench.class)
class RemoteHangTest {
  private final RemoteMachine machine = RemoteMachine.shared();

  @BeforeEach
  void showPerspective() {
    Ui.showPerspective(GpuDebugPerspective.ID);
  }

  @AfterEach
  void cleanUp() throws CoreException {
    Projects.removeAll();
    machine.awaitIdle();
  }

  @Test
  void itsWavesAreDumpedAndItRunsOn() throws CoreException {
    ILaunchConfigurationWorkingCopy configuration = hang();
    configuration.setAttribute(
        ILaunchManager.ATTR_ENVIRONMENT_VARIABLES,
        Map.of("HSA_TOOLS_LIB", Overrun.AGENT, Overrun.OPTIONS, "--all"));
    Debuggee program = Debuggee.run(configuration);
    program.awaitOutput("hanging");

    Screen.command("org.lanescope.hsa.ui.dump");

    program.awaitOutput("Disassembly for function hang");
    assertThat(program.launch().isTerminated()).isFalse();
  }

  @Test
  @Tag("full")
  void aSnapshotAndACoreAreSavedThere(@TempDir Path there) throws CoreException {
    ILaunchConfigurationWorkingCopy configuration = hang();
    configuration.setAttribute(ATTR_WORKING_DIRECTORY, there.toString());
    Debuggee program = Debuggee.debug(configuration);
    program.awaitOutput("hanging");
    program.session().engine().suspend();
    program.awaitStop(1);
    ViewTree.debugView().awaitSelection("hang at");

    save("Save Snapshot", "org.lanescope.crash.ui.saveSnapshot", there.resolve("é 1.lanescope"));
    save("Save GPU Core", "org.lanescope.dsf.ui.saveCore", there.resolve("é 1.gpucore"));
  }

  private static void save(String title, String command, Path file) {
    Shell dialog = Dialogs.openBy(title, command);
    Text path = Ui.call(() -> Ui.widgets(dialog, Text.class).getFirst());
    assertThat(Path.of(Ui.call(() -> path.getText()))).hasParentRaw(file.getParent());
    Ui.screenshot("remote-save");
    for (String bad : new String[] {"relative", file.getParent() + "/"}) {
      Ui.run(() -> path.setText(bad));
      assertThat(Ui.call(() -> Dialogs.button(dialog, "OK").isEnabled())).as(bad).isFalse();
    }
    Ui.run(() -> path.setText(file.toString()));
    Dialogs.press(dialog, "OK");
    Ui.waitUntil(file.toString(), () -> Files.exists(file));
  }

  private ILaunchConfigurationWorkingCopy hang() throws CoreException {
    ILaunchConfigurationWorkingCopy configuration =
        machine.host(Debuggee.configure(Overrun.executable()));
    configuration.setAttribute(ATTR_PROGRAM_ARGUMENTS, "hang");
    return configuration;
  }
}
