package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.eclipse.cdt.dsf.datamodel.IDMContext;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.ui.DebugUITools;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.Focus;
import org.lanescope.core.WaveId;
import org.lanescope.dsf.ui.ActiveSession;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** The Debug view's rows, and how its selection and the focus follow each other. */
@ExtendWith(CleanWorkbench.class)
class DebugViewTest {
  @BeforeAll
  static void showPerspective() {
    Probe.showPerspective();
  }

  @Test
  void listsEveryWaveWhenTheyAreFew() throws CoreException {
    Probe.stoppedAt("loaded");
    ViewTree view = ViewTree.debugView();

    assertThat(view.awaitRow("GPU 1")).contains("gfx90a", "Suspended: breakpoint");
    view.awaitRow("Dispatch 1: fill<<<2, 128>>>, 4 resident waves");
    view.awaitRow("Wave 4");
    assertThat(Ui.call(view::rows)).filteredOn(row -> row.startsWith("Wave ")).hasSize(4);
  }

  @Test
  void focusFollowsTheSelection() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("callee");
    ViewTree view = ViewTree.debugView();

    view.select("fill at " + Probe.place("call") + " 0x");
    Ui.waitUntil("the caller's frame", () -> debuggee.focus().focus().frame() == 1);

    view.select("Wave 3");
    Ui.waitUntil("wave 3", () -> debuggee.focus().focus().equals(new Focus(new WaveId(3), 0, 0)));
    view.awaitSelection("Wave 3 (1,0,0), lane 0");
  }

  @Test
  void selectionFollowsTheFocus() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");
    RunMenu.STEP_OVER.pressAndStop(debuggee);
    SourceEditor.awaitPointerAt("@call");

    Ui.await(debuggee.session().focusOn(new WaveId(4), 9));

    ViewTree.debugView().awaitRow("Wave 4 (1,0,0), lane 9");
    var frame = new Services(debuggee).frame();
    Ui.waitUntil(
        "the frame to be the debug context",
        () -> frame.equals(DebugUITools.getDebugContext().getAdapter(IDMContext.class)));
    SourceEditor.awaitPointerAt("@loaded");
  }

  @Test
  void theLastOfManyQuickMovesWins() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");

    for (int move = 0; move < 60; move++) {
      Ui.await(debuggee.session().focusOn(new WaveId(move % 4 + 1), move));
    }

    ViewTree.debugView().awaitRow("Wave 4 (1,0,0), lane 59");
    assertThat(debuggee.focus().focus()).isEqualTo(new Focus(new WaveId(4), 59, 0));
  }

  @Test
  void summarisesManyWaves() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded", "many");
    ViewTree view = ViewTree.debugView();
    WaveId first = debuggee.focus().focus().wave();
    view.awaitRow("more waves in fill at " + Probe.place("loaded"));
    assertThat(Ui.call(view::rows)).filteredOn(row -> row.startsWith("Wave ")).hasSize(1);
    Ui.screenshot("model-many-waves");

    view.select("more waves");

    Ui.waitUntil("another wave", () -> !debuggee.focus().focus().wave().equals(first));
    assertThat(view.awaitRow("Wave " + debuggee.focus().focus().wave() + " (")).contains("lane 0");
    view.awaitSelection(Probe.place("loaded") + " 0x");
  }

  @Test
  void theActiveSessionIsTheOneSelected() throws CoreException {
    Debuggee first = Probe.stoppedAt("loaded");
    Debuggee second = Probe.stoppedAt("store");
    ActiveSession active = Ui.call(() -> ActiveSession.follow(Ui.window(), session -> {}));
    try {
      assertThat(Ui.call(active::get)).contains(second.session());

      ViewTree.debugView().select("Dispatch 1");
      Ui.waitFor("the first session", active::get, Optional.of(first.session())::equals);

      first.close();
      Ui.waitFor("the other session", active::get, Optional.of(second.session())::equals);
    } finally {
      Ui.run(active::dispose);
    }
  }
}
