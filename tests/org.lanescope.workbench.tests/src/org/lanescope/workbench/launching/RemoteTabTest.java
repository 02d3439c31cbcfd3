package org.lanescope.workbench.launching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_WORKING_DIRECTORY;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;
import org.eclipse.debug.ui.ILaunchConfigurationTab;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.launch.RankList;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.Ui;

/** The Remote tab, and the list of ranks. */
@ExtendWith(CleanWorkbench.class)
class RemoteTabTest {
  private Shell shell;

  @Test
  void aCommandMakesTheOtherMachinesPathsValid() throws CoreException {
    ILaunchConfigurationWorkingCopy configuration = Debuggee.configure(Path.of("/cluster/solver"));
    configuration.setAttribute(ATTR_WORKING_DIRECTORY, "/cluster/run");
    ILaunchConfiguration saved = configuration.doSave();
    shell = Dialogs.openConfiguration(saved);
    try {
      List<Text> fields = showTab();
      awaitDebugButton(false);
      Ui.screenshot("remote-tab-empty");
      Ui.run(() -> fields.get(0).setText("ssh login srun -n1"));
      awaitDebugButton(true);
      for (Text field : fields.subList(1, fields.size())) {
        Ui.run(() -> field.setText("nonsense"));
        awaitDebugButton(false);
        Ui.run(() -> field.setText(""));
        awaitDebugButton(true);
      }
      Dialogs.press(shell, "Apply");
      assertThat(saved.getAttribute(LaunchAttributes.REMOTE_COMMAND, ""))
          .isEqualTo("ssh login srun -n1");
    } finally {
      Dialogs.press(shell, "Revert");
      Dialogs.press(shell, "Close");
      Ui.waitUntil("the dialog to close", shell::isDisposed);
      Projects.removeAll();
    }
  }

  @Test
  void ranksAreListedByNodeAndANodeIsNeverAnOption() {
    assertThat(RankList.parse(" 7, n-1.hpc:8\nn2:* n-1.hpc:9").byNode())
        .isEqualTo(Map.of("", List.of("7"), "n-1.hpc", List.of("8", "9"), "n2", List.of("*")));
    for (String bad : List.of("-v:1", "a;b:1", "node:", "0", "12345678901")) {
      assertThatThrownBy(() -> RankList.parse(bad)).hasMessageContaining(bad);
    }
    assertThatThrownBy(() -> RankList.parse("1 ".repeat(65))).hasMessageContaining("At most 64");
  }

  private List<Text> showTab() {
    var dialog = (ILaunchConfigurationDialog) Ui.call(shell::getData);
    Ui.waitUntil("the tabs", () -> dialog.getTabs() != null);
    return Ui.call(
        () -> {
          ILaunchConfigurationTab tab =
              Stream.of(dialog.getTabs())
                  .filter(each -> each.getName().equals("Remote"))
                  .findFirst()
                  .orElseThrow();
          dialog.setActiveTab(tab);
          return Ui.widgets(tab.getControl(), Text.class);
        });
  }

  private void awaitDebugButton(boolean enabled) {
    Ui.waitUntil("the Debug button", () -> Dialogs.button(shell, "Debug").isEnabled() == enabled);
  }
}
