package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.dsf.GpuSession;
import org.lanescope.protocol.Engine;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** However a session ends, the IDE goes on and nothing is left behind. */
@ExtendWith(CleanWorkbench.class)
class TerminationTest {
  @BeforeAll
  static void showPerspective() {
    Probe.showPerspective();
  }

  @Test
  void aProgramThatEnds() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");
    Footprint footprint = Footprint.take();

    RunMenu.RESUME.press();

    debuggee.awaitExit();
    footprint.awaitGone();
  }

  @Test
  void terminateAtAStop() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");
    Footprint footprint = Footprint.take();

    RunMenu.TERMINATE.press();

    debuggee.awaitExit();
    footprint.awaitGone();
    assertThat(debuggee.session().state()).isEqualTo(GpuSession.State.ENDED);
  }

  @Test
  void terminateAProgramThatFloodsTheConsole() throws CoreException {
    Debuggee debuggee = Probe.debug("flood");
    debuggee.awaitOutput("waiting");
    Footprint footprint = Footprint.take();

    RunMenu.TERMINATE.press();

    debuggee.awaitExit();
    footprint.awaitGone();
  }

  @Test
  void anEngineThatIsKilled() throws CoreException {
    Debuggee debuggee = Probe.debug("wait");
    debuggee.awaitOutput("waiting");
    Footprint footprint = Footprint.take();

    footprint.engine().destroyForcibly();

    assertThat(debuggee.awaitExit()).isEqualTo(137);
    debuggee.awaitOutput("The debug engine ended unexpectedly");
    footprint.awaitGone();
    assertThatThrownBy(() -> Ui.await(debuggee.session().engine().overview()))
        .hasMessage("The debug session has ended.");
  }

  /** The UI thread would hang here if it ever wrote to the engine, or waited for its answer. */
  @Test
  void aFrozenEngineHoldsUpNothing() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");
    Footprint footprint = Footprint.take();
    footprint.freezeEngine();
    var moreThanAPipeHolds = new Engine.ProgramInput(new byte[1 << 20], false);

    CompletableFuture<Void> answer =
        Ui.call(() -> debuggee.session().engine().input(moreThanAPipeHolds));
    ViewTree.of(IDebugUIConstants.ID_REGISTER_VIEW).expand("Scalar");
    ViewTree.debugView().select("Wave 3");
    RunMenu.STEP_OVER.press();
    assertThat(answer).isNotDone();
    RunMenu.TERMINATE.press();

    debuggee.awaitExit();
    debuggee.awaitOutput("did not answer");
    footprint.awaitGone();
    assertThatThrownBy(() -> Ui.await(answer)).hasMessage("The debug session has ended.");
  }

  @Test
  void removingTheLaunchEndsItsDsfSession() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");
    DsfSession session = new Services(debuggee).program().session();

    debuggee.close();

    Ui.waitUntil("the session's thread to end", session.getExecutor()::isTerminated);
    assertThat(session.isActive()).isFalse();
  }
}
