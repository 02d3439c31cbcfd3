package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** Programs that go wrong, as the IDE shows them. */
@ExtendWith(CleanWorkbench.class)
class BadInputTest {
  @BeforeAll
  static void showPerspective() {
    Probe.showPerspective();
  }

  @Test
  void aProgramWithNoGpuCode() throws CoreException {
    Debuggee debuggee = Debuggee.debug(Debuggee.configure(Path.of("/bin/true")));

    assertThat(debuggee.awaitExit()).isZero();
    debuggee.awaitOutput("GPU code");
  }

  @Test
  void aTruncatedProgram(@TempDir Path folder) throws CoreException, IOException {
    byte[] whole = Files.readAllBytes(Probe.BUILD.executable());
    Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(whole, whole.length / 3));
    assertThat(cut.toFile().setExecutable(true)).isTrue();
    ILaunchConfiguration configuration = Debuggee.configure(cut);

    assertThatThrownBy(() -> Debuggee.debug(configuration)).hasMessageContaining("truncated");
  }

  @Test
  void anUnsupportedArchitecture() throws CoreException {
    ILaunchConfiguration configuration =
        Debuggee.configure(Probe.BUILD.arch("gfx803").executable());

    assertThatThrownBy(() -> Debuggee.debug(configuration))
        .hasMessageContainingAll("gfx803", "gfx90a");
  }

  @Test
  void anEndlessKernelAndAnEndlessStepCanBeSuspended() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("spin", "spin");
    ViewTree view = ViewTree.debugView();

    RunMenu.STEP_OVER.press();
    view.awaitSelection("(Stepping)");
    RunMenu.SUSPEND.pressAndStop(debuggee);
    view.awaitSelection("spin at");

    RunMenu.RESUME.press();
    view.awaitSelection("(Running)");
    RunMenu.SUSPEND.pressAndStop(debuggee);
    SourceEditor.awaitPointerAt("@spin");
  }

  @Test
  void aBarrierThatCannotComplete() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("barrier", "stuck");

    RunMenu.STEP_OVER.pressAndStop(debuggee);

    ViewTree.debugView().awaitRow("(at a barrier)");
    assertThat(ViewTree.debugView().awaitRow("GPU 1")).contains("barrier");
  }

  @Test
  void aFaultStopsAtItsLine() throws CoreException {
    Debuggee debuggee = Probe.debug("fault");

    debuggee.awaitStop(1);

    SourceEditor.awaitPointerAt("@fault");
    ViewTree.debugView().awaitRow("memory violation");
    debuggee.awaitOutput("0x10");
    Ui.screenshot("model-fault");
    RunMenu.RESUME.press();
    assertThat(debuggee.awaitExit()).isNotZero();
  }

  @Test
  void aHostProgramThatCrashes() throws CoreException {
    Debuggee debuggee = Probe.debug("crash");

    assertThat(debuggee.awaitExit()).isEqualTo(139);
    debuggee.awaitOutput("SIGSEGV");
  }
}
