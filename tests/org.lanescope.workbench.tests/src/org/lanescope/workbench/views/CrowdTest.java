package org.lanescope.workbench.views;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IModelChangedListener;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IModelDelta;
import org.eclipse.debug.internal.ui.viewers.model.provisional.ITreeModelViewer;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.IDebugView;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.Stop;
import org.lanescope.core.WaveId;
import org.lanescope.core.WorkgroupMap;
import org.lanescope.dsf.GpuSession;
import org.lanescope.testkit.Straggler;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.ui.presentation.workgroups.WorkgroupBoard;
import org.lanescope.ui.widgets.MapCanvas;
import org.lanescope.ui.widgets.TimelineCanvas;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;
import org.lanescope.workbench.launching.Dialogs;

/** Groups, merged stacks, filters, pins and the map, as a user works them. */
@ExtendWith(CleanWorkbench.class)
class CrowdTest {
  private static final ShownView<WorkgroupBoard> WORKGROUPS =
      new ShownView<>(GpuDebugPerspective.WORKGROUPS_VIEW, "workgroups", WorkgroupBoard.class);

  @BeforeEach
  void showPerspective() {
    Ui.showPerspective(GpuDebugPerspective.ID);
  }

  @Test
  void findsAndStepsTheOneWaveThatIsElsewhere() throws CoreException {
    Debuggee debuggee =
        Crowd.stoppedAt(
            "call", Straggler.FULL_GPU, Straggler.arguments(2 * Straggler.FULL_GPU, 4711));
    ViewTree view = ViewTree.debugView();
    List<GpuSession.Change> changes = new CopyOnWriteArrayList<>();
    List<IModelDelta> repaints = recordDeltas();
    debuggee.session().addListener(changes::add);
    Crowd.breakAt("callee");
    debuggee.resume();
    view.awaitRow("9,726 more waves in settle at " + Straggler.place("callee"));
    view.awaitRow("1 wave in detour");
    assertThat(changes).containsExactly(GpuSession.Change.RAN, GpuSession.Change.STOPPED);
    assertThat(repaints)
        .as("one for the run, unless it was brief, and one for the stop")
        .hasSizeBetween(1, 2);

    Ui.showView(WORKGROUPS.id());
    Crowd.command("smallestGroup");
    Crowd.awaitFocusOn(debuggee, 4711);
    view.awaitSelection("detour ");
    assertThat(RunMenu.STEP_OVER.pressAndStop(debuggee).focus().wave()).isEqualTo(new WaveId(4711));
    view.awaitRow("9,727 waves in settle");
    WORKGROUPS.await(
        "the straggler's workgroup", board -> board.focused().equals(OptionalLong.of(1177)));

    TimelineCanvas timeline = ShownView.MASK.control("timeline", TimelineCanvas.class);
    Ui.waitFor("the offer of a timeline", timeline::excuse, text -> text.startsWith("Click"));
    Ui.screenshot("crowd-groups");
    Ui.run(() -> Gestures.press(timeline, SWT.CR, SWT.NONE));
    Ui.waitFor("the timeline", timeline::timeline, Optional::isPresent);
  }

  @Test
  void pinsMergesAndFilters() throws CoreException {
    Debuggee debuggee = Crowd.stoppedAt("callee", 40, Straggler.arguments(40, 7));
    ViewTree view = ViewTree.debugView();
    Crowd.command("pinWave");
    view.awaitRow("Wave 1 (0,0,0), lane 0 (stopped: breakpoint), pinned");
    view.select("38 more waves in settle");
    Crowd.awaitFocusOn(debuggee, 2);
    view.awaitRow("37 more waves in settle");
    view.awaitRow("Wave 1 (0,0,0) at " + Straggler.place("callee"));

    Crowd.command("mergeStacks");
    view.awaitRow("39 waves: crowd at " + Straggler.place("call"));
    view.awaitRow("39 waves: settle at " + Straggler.place("callee") + " (stopped: breakpoint)");
    view.select("1 wave: crowd at " + Straggler.place("detour"));
    Crowd.awaitFocusOn(debuggee, 7);
    assertThat(debuggee.focus().focus().frame()).isEqualTo(1);
    view.awaitSelection("1 wave: crowd");
    Ui.screenshot("crowd-stacks");

    Shell dialog = Dialogs.open("Filter Waves", () -> SafeRunner.run(CrowdTest::openFilter));
    filter(dialog, "index >=", "");
    Ui.waitUntil(
        "a refusal",
        () -> !Ui.widgets(dialog, Label.class).getLast().getText().startsWith("The Debug view"));
    Ui.screenshot("crowd-filter");
    filter(dialog, "index >= 640", "0-3");
    view.awaitRow("filtered to 6 of 40 resident waves");
    view.awaitRow("6 waves: settle");
    view.awaitRow("Filter: workgroup 0-3 if index >= 640. 1 wave could not be tested");
    ShownView.WAVEFRONTS.await("the filtered table", table -> table.rows() == 6);
    Ui.waitUntil("the dialog to close", dialog::isDisposed);
  }

  @Test
  void theMapLeadsToWorkgroups() throws CoreException {
    // Of 60 workgroups ten end at once and four fit. Number 21 will fault.
    Debuggee debuggee = Crowd.stoppedAt("callee", 16, "60 -1 10 21");
    Ui.showView(WORKGROUPS.id());
    awaitLegend("10 done", "4 resident", "46 waiting");
    MapCanvas map = WORKGROUPS.control("canvas", MapCanvas.class);
    Ui.run(() -> Gestures.click(map, map.boundsOf(12)));
    Crowd.awaitFocusOn(debuggee, 49);
    WORKGROUPS.awaitPainted(1, 49, 0);
    Ui.run(() -> Gestures.press(map, SWT.ARROW_RIGHT, SWT.NONE));
    Ui.run(() -> Gestures.press(map, SWT.CR, SWT.NONE));
    WORKGROUPS.awaitPainted(1, 53, 0);

    Ui.run(() -> Gestures.click(map, map.boundsOf(15)));
    Ui.run(() -> Gestures.choose(map.getMenu(), List.of("Run Until Resident")));
    assertThat(debuggee.awaitStop(2).focus().wave()).isEqualTo(new WaveId(61));
    debuggee.resume();
    assertThat(debuggee.awaitStop(3).cause()).isEqualTo(Stop.Cause.EXCEPTION);
    WORKGROUPS.await("the fault", board -> board.map().stateOf(21) == WorkgroupMap.State.FAULTED);
    Ui.screenshot("crowd-map");
  }

  private static void awaitLegend(String... labels) {
    WORKGROUPS.await(
        "the legend",
        board -> board.legend().stream().map(board::labelOf).toList().equals(List.of(labels)));
  }

  private static void openFilter() throws CommandException {
    Ui.window()
        .getService(IHandlerService.class)
        .executeCommand("org.lanescope.dsf.ui.filterWaves", null);
  }

  private static void filter(Shell dialog, String expression, String workgroups) {
    Ui.run(() -> Ui.widgets(dialog, Text.class).getFirst().setText(expression));
    Ui.run(() -> Ui.widgets(dialog, Text.class).getLast().setText(workgroups));
    Dialogs.press(dialog, "OK");
  }

  /** What the session tells the Debug view from now on. */
  private static List<IModelDelta> recordDeltas() {
    List<IModelDelta> deltas = new CopyOnWriteArrayList<>();
    var view = (IDebugView) Ui.showView(IDebugUIConstants.ID_DEBUG_VIEW);
    var viewer = (ITreeModelViewer) view.getViewer();
    IModelChangedListener listener =
        (delta, proxy) -> {
          if (proxy != null && proxy.getClass().getName().startsWith("org.lanescope.")) {
            deltas.add(delta);
          }
        };
    Ui.run(() -> viewer.addModelChangedListener(listener));
    return deltas;
  }
}
