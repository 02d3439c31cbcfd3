package org.lanescope.workbench.launching;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.Ui;

/** The launch dialog for cores, for attaching, and for the choice of a target. */
@ExtendWith(CleanWorkbench.class)
class GpuLaunchTypesTest {
  private Shell shell;

  @AfterEach
  void closeDialog() throws CoreException {
    Dialogs.press(shell, "Revert");
    Dialogs.press(shell, "Close");
    Ui.waitUntil("the dialog to close", shell::isDisposed);
    Projects.removeAll();
  }

  @Test
  void aCoreNeedsItsFile(@TempDir Path folder) throws CoreException, IOException {
    ILaunchConfiguration saved = open(Debuggee.configure(LaunchAttributes.CORE_TYPE), "Main");
    Path core = folder.resolve("a.gpucore");
    awaitError("Choose a GPU core");
    Ui.run(() -> texts().getFirst().setText(core.toString()));
    awaitError("There is no file " + core);

    Files.createFile(core);
    Ui.run(() -> texts().getLast().setText("/opt/kernels\n\n/opt/my lib.so"));
    apply("core-tab");

    assertThat(saved.getAttribute("org.lanescope.launch.gpuCore", "")).isEqualTo(core.toString());
    assertThat(saved.getAttribute("org.lanescope.launch.codeObjects", List.of()))
        .containsExactly("/opt/kernels", "/opt/my lib.so");
  }

  @Test
  void aProcessIdIsANumber() throws CoreException {
    ILaunchConfiguration saved = open(Debuggee.configure(LaunchAttributes.ATTACH_TYPE), "Main");
    Ui.run(() -> texts().getFirst().setText("-1"));
    awaitError("must be a positive number");

    Ui.run(() -> texts().getFirst().setText("4711"));
    apply("attach-tab");

    assertThat(saved.getAttribute("org.lanescope.launch.processId", 0)).isEqualTo(4711);
  }

  @Test
  void theTargetIsAutomaticUntilItIsChosen() throws CoreException {
    ILaunchConfiguration saved = open(Debuggee.configure(Path.of("/bin/sh")), "GPU");
    Ui.run(
        () -> {
          Button automatic =
              Ui.widgets(dialog().getActiveTab().getControl(), Button.class).getFirst();
          assertThat(automatic.getSelection()).isTrue();
          automatic.setSelection(false);
          Dialogs.button(shell, "GPU").setSelection(true);
          Dialogs.button(shell, "Precise ALU exceptions").setSelection(true);
        });
    Dialogs.press(shell, "GPU");
    apply("gpu-tab");

    assertThat(saved.getAttribute("org.lanescope.launch.target", "")).isEqualTo("gpu");
    assertThat(saved.getAttribute("org.lanescope.launch.preciseAlu", false)).isTrue();
    assertThat(saved.hasAttribute("org.lanescope.launch.preciseMemory")).isFalse();
  }

  private ILaunchConfiguration open(ILaunchConfigurationWorkingCopy configuration, String tab)
      throws CoreException {
    ILaunchConfiguration saved = configuration.doSave();
    shell = Dialogs.openConfiguration(saved);
    Ui.waitUntil("the tabs", () -> dialog().getTabs() != null);
    Ui.run(
        () ->
            Arrays.stream(dialog().getTabs())
                .filter(each -> each.getName().equals(tab))
                .forEach(dialog()::setActiveTab));
    return saved;
  }

  private void apply(String screenshot) {
    Ui.waitUntil("the Debug button", () -> Dialogs.button(shell, "Debug").isEnabled());
    Ui.screenshot(screenshot);
    Dialogs.press(shell, "Apply");
  }

  private void awaitError(String words) {
    Ui.waitFor(
        words,
        () -> String.valueOf(((TitleAreaDialog) dialog()).getErrorMessage()),
        error -> error.contains(words));
  }

  private List<Text> texts() {
    return Ui.widgets(dialog().getActiveTab().getControl(), Text.class);
  }

  private ILaunchConfigurationDialog dialog() {
    return (ILaunchConfigurationDialog) shell.getData();
  }
}
