package org.lanescope.swtbot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.swtbot.swt.finder.SWTBot;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotMenu;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotShell;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotTreeItem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Ui;

/** The launch dialog, the shortcuts, and building before a launch. */
@ExtendWith({CleanWorkbench.class, FreshWorkbench.class})
class LaunchingTest {
  private static final String TYPE = "AMD GPU Application";

  private final User user = new User();

  @BeforeEach
  void createExample() {
    user.createExample();
  }

  @Test
  void theGpuTabChoosesTheArchitectureAndStopsOnEntry() {
    SWTBotShell dialog = openConfiguration();
    SWTBot tabs = dialog.bot();
    for (String tab : List.of("Main", "Arguments", "Environment", "Source", "Common", "GPU")) {
      assertThat(tabs.cTabItem(tab).activate().isActive()).isTrue();
    }
    tabs.comboBoxWithLabel("Architecture:").setSelection("gfx1030");
    tabs.checkBox("Stop on kernel entry").select();
    Ui.screenshot("gpu-tab");
    user.close(dialog, "Debug");

    user.awaitStopAt("int item =");
    user.awaitMask("0xffffffff");
    user.press("Terminate");
    Ui.waitUntil(
        "the end",
        () -> DebugPlugin.getDefault().getLaunchManager().getLaunches()[0].isTerminated());
  }

  @Test
  void debugAsOnABinaryMakesAConfiguration() {
    SWTBotShell dialog = openConfiguration();
    dialog.bot().tree().getTreeItem(TYPE).getNode("pairs").contextMenu("Delete").click();
    user.close(user.dialog("Confirm Launch Configuration Deletion"), "Delete");
    user.close(dialog, "Close");

    chooseOurs(binary().select().contextMenu("Debug As"));
    user.awaitStopAt("int right =");
  }

  @Test
  void runAsInTheEditorBuildsTheEditAndIgnoresTheBreakpoint() {
    var editor = user.editor();
    editor.setText(editor.getText().replace("passed: all", "passed, edited: all"));
    editor.save();
    editor.setFocus();
    chooseOurs(user.menu("Run", "Run As"));
    user.awaitConsole("passed, edited");
  }

  @Test
  void anEditThatDoesNotCompileIsNotDebuggedUnasked() {
    var editor = user.editor();
    editor.setText(editor.getText().replace("value / 2", "valeu / 2"));
    editor.save();
    user.press("Debug");
    SWTBotShell question = user.dialog("Errors in Workspace");
    user.awaitConsole("undeclared identifier 'valeu'");
    user.close(question, "Cancel");
  }

  private SWTBotShell openConfiguration() {
    user.menu("Run", "Debug Configurations...").click();
    SWTBotShell dialog = user.dialog("Debug Configurations");
    dialog.bot().tree().expandNode(TYPE).select("pairs");
    return dialog;
  }

  private SWTBotTreeItem binary() {
    SWTBotTreeItem project = user.project();
    List<String> labels =
        Ui.waitFor(
            "the program",
            project::getNodes,
            nodes -> nodes.stream().anyMatch(LaunchingTest::isProgram));
    return project.getNode(
        labels.stream().filter(LaunchingTest::isProgram).findFirst().orElseThrow());
  }

  /** CDT adds the processor to a binary's name. */
  private static boolean isProgram(String label) {
    return label.equals("pairs") || label.startsWith("pairs - ");
  }

  /** The shortcuts are numbered. */
  private static void chooseOurs(SWTBotMenu shortcuts) {
    String ours =
        shortcuts.menuItems().stream()
            .filter(item -> item.endsWith(TYPE))
            .findFirst()
            .orElseThrow();
    shortcuts.menu(ours).click();
  }
}
