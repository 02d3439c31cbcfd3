package org.lanescope.workbench.launching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.launch.LaunchAttributes.ARCHITECTURE;
import static org.lanescope.launch.LaunchAttributes.CHECKS;
import static org.lanescope.launch.LaunchAttributes.DEBUG_HOST;
import static org.lanescope.launch.LaunchAttributes.RESIDENT_WAVES;
import static org.lanescope.launch.LaunchAttributes.STOP_ON_KERNEL_ENTRY;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;
import org.eclipse.debug.ui.ILaunchConfigurationTab;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.Ui;

/** The tabs of an "AMD GPU Application" in the Debug Configurations dialog. */
@ExtendWith(CleanWorkbench.class)
class LaunchDialogTest {
  private Shell shell;

  @AfterEach
  void closeDialog() throws CoreException {
    Dialogs.press(shell, "Revert");
    Dialogs.press(shell, "Close");
    Ui.waitUntil("the dialog to close", shell::isDisposed);
    Projects.removeAll();
  }

  @Test
  void itHasCdtsTabsAndTheGpuTab() throws CoreException {
    open(configuration());
    assertThat(Ui.call(() -> Stream.of(dialog().getTabs()).map(LaunchDialogTest::name).toList()))
        .containsExactly(
            "Main", "Arguments", "Environment", "HSA Tools", "GPU", "Remote", "Source", "Common");
    assertThat(Ui.call(() -> gpu(Combo.class).getItems()))
        .containsExactly("Automatic", "gfx90a", "gfx1030", "gfx942", "gfx1100", "gfx1201");
    awaitDebugButton(true);
  }

  @Test
  void theGpuTabIsNoTallerThanTheHsaToolsTab() throws CoreException {
    open(configuration());
    int width = Ui.call(() -> gpuTab().getControl().getSize().x);
    assertThat(Ui.call(() -> heightOf("GPU", width)))
        .isLessThanOrEqualTo(Ui.call(() -> heightOf("HSA Tools", width)));
  }

  private int heightOf(String tab, int width) {
    return tab(tab).getControl().computeSize(width, SWT.DEFAULT).y;
  }

  @Test
  void theGpuTabSavesItsSettings() throws CoreException {
    ILaunchConfiguration saved = open(configuration());
    Ui.run(
        () -> {
          chooseArchitecture("gfx1030");
          Dialogs.button(shell, "Stop on kernel entry").setSelection(true);
          gpu(Text.class).setText("12");
        });
    Dialogs.press(shell, "Apply");
    assertThat(saved.getAttribute(ARCHITECTURE, "")).isEqualTo("gfx1030");
    assertThat(saved.getAttribute(STOP_ON_KERNEL_ENTRY, false)).isTrue();
    assertThat(saved.getAttribute(RESIDENT_WAVES, 0)).isEqualTo(12);
  }

  @Test
  void aStoredConfigurationHasNoChecksUntilOneIsTicked() throws CoreException {
    ILaunchConfiguration saved = open(configuration());
    assertThat(Ui.call(() -> Dialogs.button(shell, "race").getSelection())).isFalse();
    Dialogs.press(shell, "Apply");
    assertThat(saved.hasAttribute(CHECKS)).isFalse();

    Ui.run(() -> Dialogs.button(shell, "race").setSelection(true));
    Dialogs.press(shell, "race");
    Ui.screenshot("launch-checks");
    Dialogs.press(shell, "Apply");
    assertThat(saved.getAttribute(CHECKS, List.of())).containsExactly("race");
  }

  @Test
  void hostCodeIsNotDebuggedUntilThatIsTicked() throws CoreException {
    String label = "Debug the host code too, with GDB";
    ILaunchConfiguration saved = open(configuration());
    assertThat(Ui.call(() -> Dialogs.button(shell, label).getSelection())).isFalse();

    Ui.run(() -> Dialogs.button(shell, label).setSelection(true));
    Dialogs.press(shell, label);
    Ui.screenshot("launch-host");
    Dialogs.press(shell, "Apply");
    assertThat(saved.getAttribute(DEBUG_HOST, false)).isTrue();
  }

  @Test
  void aBadWaveCountIsRefused() throws CoreException {
    open(configuration());
    for (String bad : List.of("0", "-4", "many", "16385", "99999999999999")) {
      Ui.run(() -> gpu(Text.class).setText(bad));
      awaitDebugButton(false);
      assertThat(error()).contains("Resident waves must be a number from 1 to");
      Ui.run(() -> gpu(Text.class).setText(""));
      awaitDebugButton(true);
    }
  }

  @Test
  void anUnsupportedArchitectureIsNamed() throws CoreException {
    ILaunchConfigurationWorkingCopy configuration = configuration();
    configuration.setAttribute(ARCHITECTURE, "gfx803");
    open(configuration);
    awaitDebugButton(false);
    assertThat(error()).contains("cannot run gfx803");
    Ui.run(() -> chooseArchitecture("Automatic"));
    awaitDebugButton(true);
  }

  private static ILaunchConfigurationWorkingCopy configuration() throws CoreException {
    return Debuggee.configure(Path.of("/bin/sh"));
  }

  private ILaunchConfiguration open(ILaunchConfigurationWorkingCopy configuration)
      throws CoreException {
    ILaunchConfiguration saved = configuration.doSave();
    shell = Dialogs.openConfiguration(saved);
    Ui.waitUntil("the tabs", () -> dialog().getTabs() != null);
    Ui.run(() -> dialog().setActiveTab(gpuTab()));
    return saved;
  }

  private void chooseArchitecture(String name) {
    gpu(Combo.class).setText(name);
    gpu(Combo.class).notifyListeners(SWT.Selection, new Event());
  }

  private void awaitDebugButton(boolean enabled) {
    Ui.waitUntil("the Debug button", () -> Dialogs.button(shell, "Debug").isEnabled() == enabled);
  }

  private String error() {
    return Ui.call(() -> ((TitleAreaDialog) dialog()).getErrorMessage());
  }

  private <T> T gpu(Class<T> widget) {
    return Ui.widgets(gpuTab().getControl(), widget).getFirst();
  }

  private ILaunchConfigurationTab gpuTab() {
    return tab("GPU");
  }

  private ILaunchConfigurationTab tab(String name) {
    return Stream.of(dialog().getTabs())
        .filter(tab -> name(tab).equals(name))
        .findFirst()
        .orElseThrow();
  }

  private ILaunchConfigurationDialog dialog() {
    return (ILaunchConfigurationDialog) shell.getData();
  }

  private static String name(ILaunchConfigurationTab tab) {
    return tab.getName().replace("&", "");
  }
}
