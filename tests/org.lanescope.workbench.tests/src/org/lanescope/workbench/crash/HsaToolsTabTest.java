package org.lanescope.workbench.crash;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.hsa.ui.Clipboards;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.Ui;

/** The HSA Tools tab on CDT's own C/C++ Application, and the way from it to a crash's wave. */
@ExtendWith(CleanWorkbench.class)
class HsaToolsTabTest {
  private static final String TAB = "HSA Tools";

  private Shell shell;

  @AfterEach
  void cleanUp() throws CoreException {
    if (shell != null && !shell.isDisposed()) {
      Ui.run(
          () ->
              Ui.widgets(shell, Button.class).stream()
                  .filter(button -> button.getText().replace("&", "").equals("Revert"))
                  .forEach(button -> button.notifyListeners(SWT.Selection, new Event())));
      Screen.press(shell, "Close");
      Ui.waitUntil("the dialog to close", shell::isDisposed);
    }
    Projects.removeAll();
  }

  @Test
  void tickingTheAgentLeadsFromACrashToItsWave() throws CoreException {
    Ui.showPerspective("org.eclipse.cdt.ui.CPerspective");
    ILaunchConfiguration saved = open(Overrun.inCdt(Map.of()), "Run");
    Screen.press(shell, "ROCdebug-agent");
    Screen.press(shell, "Run on the simulator");
    Screen.press(shell, "Apply");
    CTabFolder pages =
        Ui.call(
            () -> Ui.widgets(dialog().getActiveTab().getControl(), CTabFolder.class).getFirst());
    for (int page : List.of(0, 1, 2)) {
      Ui.run(() -> pages.setSelection(page));
      Ui.screenshot("hsa-tab-" + page);
    }
    Screen.press(shell, "Close");
    Debuggee program = Debuggee.run(saved);

    assertThat(Screen.awaitReport("Memory violation in overrun"))
        .contains(Overrun.faultingLine(), "_store_dword", "lanes 40-43", "1 fault message");
    assertThat(program.output()).as("the Console, which the report leaves in place").isNotEmpty();
    Ui.screenshot("crash-report");

    Screen.clickInReport("40  41  42");
    for (String view :
        List.of(
            GpuDebugPerspective.LANES_VIEW,
            GpuDebugPerspective.MASK_VIEW,
            GpuDebugPerspective.LDS_VIEW)) {
      Screen.awaitLane(view, 42);
    }
    Ui.screenshot("crash-wave");
    Screen.clickInReport("Open wave");
    Screen.awaitLane(GpuDebugPerspective.LANES_VIEW, 40);
  }

  @Test
  void theRunMenuHasTheCommands() {
    Ui.showPerspective("org.eclipse.cdt.ui.CPerspective");
    assertThat(Screen.menu("Run", "AMD GPU"))
        .contains("Dump Wavefronts", "Show Crash Report", "Paste Crash Log", "Save Snapshot...");
  }

  @Test
  void itRoundTripsWithTheEnvironmentTab() throws CoreException {
    ILaunchConfigurationWorkingCopy configuration = Overrun.withAgent("");
    configuration.setAttribute(
        ILaunchManager.ATTR_ENVIRONMENT_VARIABLES,
        Map.of("MINE", "a b", "HSA_TOOLS_LIB", "libmine.so"));
    ILaunchConfiguration saved = open(configuration, "Run");
    assertThat(tabNames())
        .containsExactlyInAnyOrder("Main", "Arguments", "Environment", TAB, "Common");
    Screen.press(shell, "Find a hang");
    Screen.press(shell, "Shell");
    assertThat(Ui.call(Clipboards::paste))
        .contains("export HSA_TOOLS_LIB='libmine.so " + Overrun.AGENT + "'")
        .doesNotContain("MINE");

    Control environment = activate("Environment");
    Ui.run(
        () -> {
          Table table = Ui.widgets(environment, Table.class).getFirst();
          table.setSelection(
              Stream.of(table.getItems())
                  .filter(
                      row ->
                          row.getText(0).equals(Overrun.OPTIONS) && row.getText(1).equals("--all"))
                  .findFirst()
                  .orElseThrow());
          table.notifyListeners(SWT.Selection, new Event());
        });
    Screen.press(environment, "Remove");
    Button all = Screen.button(activate(TAB), "--all");
    assertThat(Ui.call(all::getSelection)).isFalse();
    Screen.press(shell, "Apply");

    assertThat(saved.getAttribute(ILaunchManager.ATTR_ENVIRONMENT_VARIABLES, Map.of()))
        .containsEntry("MINE", "a b")
        .containsEntry("HSA_TOOLS_LIB", "libmine.so " + Overrun.AGENT)
        .doesNotContainKey(Overrun.OPTIONS);
  }

  @Test
  void itRefusesWhatWouldAbortTheProgramAndOffersTheCure(@TempDir Path folder)
      throws CoreException {
    open(Overrun.withAgent("--help"), "Run");
    awaitError("--help");
    Screen.press(shell, "Remove Unknown Options");
    awaitNoError("Run");

    typeOutput("my logs/agent.log");
    awaitError("splits its options at spaces");
    typeOutput(folder.resolve("new/agent.log").toString());
    awaitError("Create that folder");
    Screen.press(shell, "Create Folder");
    awaitNoError("Run");
    assertThat(folder.resolve("new")).isDirectory();
  }

  @Test
  void theAgentIsRefusedUnderTheGpuDebugger() throws CoreException {
    open(Debuggee.configure(Overrun.executable()), "Debug");
    Screen.press(shell, "ROCdebug-agent");
    awaitError("a process can have only one");
    Screen.press(shell, "ROCdebug-agent");
    awaitNoError("Debug");
  }

  @Test
  void cdtsDebugLaunchHasTheTabButNoSimulator() throws CoreException {
    open(Overrun.withAgent(""), "Debug");
    assertThat(tabNames()).contains("Debugger", TAB);
    assertThat(Ui.call(Screen.button(shell, "Run on the simulator")::isEnabled)).isFalse();
  }

  @Test
  void aLaunchThatPassesNoTabIsRefusedToo(@TempDir Path folder) throws Exception {
    ILaunchConfigurationWorkingCopy configuration =
        Overrun.inCdt(Map.of("HSA_TOOLS_LIB", Overrun.AGENT, Overrun.OPTIONS, "-h"));
    configuration.setAttribute(
        ICDTLaunchConfigurationConstants.ATTR_PROGRAM_NAME, "/usr/bin/touch");
    configuration.setAttribute(
        ICDTLaunchConfigurationConstants.ATTR_PROGRAM_ARGUMENTS, folder.resolve("ran").toString());
    ICoreRunnable launch = monitor -> configuration.launch(ILaunchManager.RUN_MODE, monitor);
    Job job = Job.create("Launch", launch);
    job.schedule();

    assertThat(Screen.dismiss("Launch Refused")).contains("aborts the program at its option -h");
    job.join();
    assertThat(DebugPlugin.getDefault().getLaunchManager().getLaunches()).isEmpty();
    assertThat(folder).isEmptyDirectory();
  }

  private ILaunchConfiguration open(ILaunchConfigurationWorkingCopy configuration, String mode)
      throws CoreException {
    ILaunchConfiguration saved = configuration.doSave();
    String group =
        mode.equals("Run")
            ? IDebugUIConstants.ID_RUN_LAUNCH_GROUP
            : IDebugUIConstants.ID_DEBUG_LAUNCH_GROUP;
    PlatformUI.getWorkbench()
        .getDisplay()
        .asyncExec(
            () ->
                DebugUITools.openLaunchConfigurationDialogOnGroup(
                    Ui.window().getShell(), new StructuredSelection(saved), group));
    shell = Screen.awaitDialog(mode + " Configurations");
    Ui.waitUntil("the tabs", () -> dialog().getTabs() != null);
    activate(TAB);
    return saved;
  }

  private Control activate(String name) {
    int index = tabNames().indexOf(name);
    return Ui.call(
        () -> {
          dialog().setActiveTab(index);
          return dialog().getActiveTab().getControl();
        });
  }

  private List<String> tabNames() {
    return Ui.call(
        () -> Stream.of(dialog().getTabs()).map(tab -> tab.getName().replace("&", "")).toList());
  }

  private void typeOutput(String path) {
    Ui.run(
        () ->
            Ui.widgets(shell, Text.class).stream()
                .filter(
                    field -> "hsa.output".equals(field.getData("org.eclipse.swtbot.widget.key")))
                .forEach(field -> field.setText(path)));
  }

  private void awaitError(String words) {
    Ui.waitFor(
        "an error",
        () -> String.valueOf(((TitleAreaDialog) dialog()).getErrorMessage()),
        error -> error.contains(words));
  }

  private void awaitNoError(String launchButton) {
    Ui.waitUntil("the button " + launchButton, Screen.button(shell, launchButton)::isEnabled);
  }

  private ILaunchConfigurationDialog dialog() {
    return (ILaunchConfigurationDialog) shell.getData();
  }
}
