package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.Enclosure;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** A launch behind the exec of a real container runtime. */
@ExtendWith(CleanWorkbench.class)
@Tag("full")
class ContainerTest {
  @Test
  void aProgramIsDebuggedInAContainerThatHasNoJava(@TempDir Path folder) throws Exception {
    Ui.showPerspective(GpuDebugPerspective.ID);
    try (Enclosure container = Enclosure.container(folder)) {
      assertThat(Command.run(container.command("sh"), "java -version").err()).contains("not found");
      Files.copy(
          Probe.BUILD.executable(),
          folder.resolve("root/probe"),
          StandardCopyOption.COPY_ATTRIBUTES);
      ILaunchConfigurationWorkingCopy configuration = Debuggee.configure(Path.of("/probe"));
      configuration.setAttribute(
          LaunchAttributes.REMOTE_COMMAND, String.join(" ", container.command()));
      var breakpoint = Probe.breakAt("entry");

      Debuggee debuggee = Debuggee.debug(configuration);

      debuggee.awaitStop(1);
      SourceEditor.awaitPointerAt("@entry");
      ViewTree.debugView().awaitRow("on the simulator, through runc");
      breakpoint.delete();
      RunMenu.STEP_OVER.pressAndStop(debuggee);
      ViewTree.of(IDebugUIConstants.ID_VARIABLE_VIEW).awaitRow("item | int | 0");
      Ui.screenshot("container");
      RunMenu.RESUME.press();
      assertThat(debuggee.awaitExit()).isZero();
      Ui.waitFor(
          "the engine to leave the container",
          () -> Command.output(container.command("sh"), "cat /proc/[0-9]*/comm; true"),
          names -> !names.contains("java") && !names.contains("probe"));
    }
  }
}
