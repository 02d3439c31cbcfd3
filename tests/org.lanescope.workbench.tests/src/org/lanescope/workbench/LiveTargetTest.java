package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.launching.Dialogs;
import org.osgi.service.prefs.BackingStoreException;

/** Launches on a GPU, through the real ROCdbgapi and the driver rig. */
@ExtendWith(CleanWorkbench.class)
class LiveTargetTest {
  private RigMachine machine;

  @BeforeEach
  void startMachine() throws BackingStoreException {
    machine = RigMachine.start();
  }

  @AfterEach
  void stopMachine() throws BackingStoreException, CoreException {
    machine.close();
  }

  @Test
  void theExampleChoosesTheGpuAndIsDebuggedThere() throws CoreException {
    try (Example example = Example.open()) {
      machine.host(example.configuration().getWorkingCopy()).doSave();
      Journey.play(example, "GPU");
    }
  }

  @Test
  void anUnusableGpuIsAnErrorUnlessTheSimulatorIsChosen() throws CoreException {
    machine.rig().denyAccess();
    ILaunchConfigurationWorkingCopy configuration = Probe.configure("");

    assertThatThrownBy(() -> Debuggee.debug(configuration))
        .hasMessageContainingAll("/dev/kfd", "group");

    configuration.setAttribute(LaunchAttributes.TARGET, "simulator");
    Debuggee debuggee = Debuggee.debug(configuration);
    debuggee.awaitOutput("first = 3000");
    assertThat(debuggee.process().getLabel()).endsWith("on the simulator");
  }

  @Test
  void thePreferencePageGivesTheCure() {
    machine.rig().denyAccess();
    Shell dialog =
        Dialogs.open(
            "Preferences",
            () ->
                PreferencesUtil.createPreferenceDialogOn(
                        Ui.window().getShell(), "org.lanescope.launch.ui.preferences", null, null)
                    .open());
    try {
      String report =
          Ui.waitFor(
              "the checks",
              () -> Ui.widgets(dialog, StyledText.class).getLast().getText(),
              text -> text.contains("ROCdbgapi"));
      Ui.screenshot("preferences");
      assertThat(report).contains("ROCdbgapi: OK", "0.77", "/dev/kfd", "problem", "Cure: ");
    } finally {
      Dialogs.press(dialog, "Cancel");
    }
  }
}
