package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchManager;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Reading;
import org.lanescope.core.WaveId;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.ui.presentation.LaneState;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.Grid;
import org.lanescope.ui.presentation.lanes.LaneGrid;
import org.lanescope.ui.presentation.mask.MaskBoard;
import org.lanescope.ui.presentation.memory.MemoryGrid;
import org.lanescope.ui.presentation.waves.WaveTable;
import org.lanescope.ui.views.GpuView;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** A new user's first minutes: Debug, look around, step, resume, and read the verdict. */
final class Journey {
  private static final int GROUP_SIZE = 144;
  private static final long EVEN_LANES = 0x5555_5555_5555_5555L;

  private Journey() {}

  /** The target is "simulator" or "GPU", as the Debug view and the Console should name it. */
  static void play(Example example, String target) throws CoreException {
    Debuggee debuggee = example.press(ILaunchManager.DEBUG_MODE);
    debuggee.awaitStop(1);
    SourceEditor.awaitPointerAt("// The breakpoint");
    ViewTree.debugView().awaitSelection("pairs at pairs.hip:");
    assertThat(Ui.call(() -> Ui.page().getActiveEditor().getEditorInput().getAdapter(IFile.class)))
        .isEqualTo(example.project().getFile("pairs.hip"));
    ViewTree.debugView().awaitRow("(host process) on the " + target);
    debuggee.awaitOutput("Running on the " + target);

    seeTheWavefronts();
    seeTheHalfLitMask();
    seeEachLanesRegisters();
    seeTheLds();
    Ui.screenshot(target + "-journey-stop");

    stepThroughTheCall(debuggee);
    Ui.screenshot(target + "-journey-step");

    RunMenu.RESUME.press();
    debuggee.awaitOutput("passed");
    assertThat(debuggee.awaitExit()).isZero();
    ViewTree.debugView().awaitRow("exit value: 0");
    Ui.screenshot(target + "-journey-end");
  }

  /** Three workgroups of 144 work-items need three waves of 64 each. */
  private static void seeTheWavefronts() {
    WaveTable waves = content(GpuDebugPerspective.WAVEFRONTS_VIEW, WaveTable.class);
    assertThat(waves.rows()).isEqualTo(9);
    assertThat(waves.focused()).isEqualTo(new WaveId(1));
  }

  private static void seeTheHalfLitMask() {
    MaskBoard board = content(GpuDebugPerspective.MASK_VIEW, MaskBoard.class);
    assertThat(board.present().mask().mask()).isEqualTo(Reading.of(new LaneMask(EVEN_LANES, 64)));
    assertThat(board.workgroup().getLast().mask().state(16)).isEqualTo(LaneState.NOT_LAUNCHED);
  }

  private static void seeEachLanesRegisters() {
    LaneGrid lanes = content(GpuDebugPerspective.LANES_VIEW, LaneGrid.class);
    assertThat(lanes.rows()).isEqualTo(64);
    assertThat(lanes.row(2).isDimmed()).isFalse();
    assertThat(lanes.row(3).isDimmed()).isTrue();
    assertThat(IntStream.range(0, lanes.columns()))
        .as("a register that holds each lane's work-item")
        .anyMatch(
            column -> IntStream.range(0, 32).allMatch(n -> number(lanes, 2 * n, column) == 2 * n));
  }

  /** The first workgroup's tile holds the samples that the program's main function made. */
  private static void seeTheLds() {
    MemoryGrid lds = content(GpuDebugPerspective.LDS_VIEW, MemoryGrid.class);
    assertThat(lds.caption(0)).hasValue("int tile[144] · local#0x0");
    for (int item = 0; item < GROUP_SIZE; item++) {
      assertThat(number(lds, 1 + item / lds.columns(), item % lds.columns()))
          .isEqualTo(100 + item + 10 * (item % 5));
    }
  }

  private static void stepThroughTheCall(Debuggee debuggee) {
    RunMenu.STEP_OVER.pressAndStop(debuggee);
    SourceEditor.awaitPointerAt("int sum");
    RunMenu.STEP_OVER.pressAndStop(debuggee);
    SourceEditor.awaitPointerAt("half_of(sum)");
    RunMenu.STEP_INTO.pressAndStop(debuggee);
    SourceEditor.awaitPointerAt("int halved");
    RunMenu.STEP_RETURN.pressAndStop(debuggee);
    SourceEditor.awaitPointerAt("half_of(sum)");
  }

  private static long number(Grid grid, int row, int column) {
    return Long.decode(grid.value(new CellPosition(row, column)).orElseThrow().text());
  }

  private static <T> T content(String viewId, Class<T> type) {
    var view = (GpuView<?>) Ui.call(() -> Ui.page().findView(viewId));
    Ui.waitUntil(viewId + " to be painted", () -> view.painted().isPresent());
    return type.cast(view.content().orElseThrow());
  }
}
