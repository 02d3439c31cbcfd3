package org.lanescope.workbench.views;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.workbench.views.ShownView.ALL;
import static org.lanescope.workbench.views.ShownView.LANES;
import static org.lanescope.workbench.views.ShownView.LDS;
import static org.lanescope.workbench.views.ShownView.MASK;
import static org.lanescope.workbench.views.ShownView.WAVEFRONTS;

import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Reading;
import org.lanescope.core.StepKind;
import org.lanescope.core.WaveId;
import org.lanescope.ui.presentation.LaneState;
import org.lanescope.ui.presentation.mask.MaskBoard;
import org.lanescope.ui.widgets.MaskCanvas;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Ui;

/** All four views follow one focus, and three of them can move it. */
@ExtendWith(CleanWorkbench.class)
class FocusTest {
  @Test
  void aClickInAnyViewMovesAllOthers() throws CoreException {
    Tiles.stoppedAt("even");
    ALL.forEach(view -> view.awaitPainted(1, 1, 0));

    LANES.clickCell(3, 0);
    ALL.forEach(view -> view.awaitPainted(1, 1, 3));

    MaskCanvas mask = MASK.control("canvas", MaskCanvas.class);
    Ui.run(() -> Gestures.click(mask, mask.boundsOf(62).orElseThrow()));
    ALL.forEach(view -> view.awaitPainted(1, 1, 62));

    selectRow(3);
    ALL.forEach(view -> view.awaitPainted(1, 4, 0));
    assertThat(LANES.content().row(0).labels()).containsExactly("0", "(64,0,0)");
    assertThat(LANES.content().row(16).lane()).isEqualTo(LaneState.NOT_LAUNCHED);
    assertThat(MASK.content().value()).isEqualTo("0x0000000000005555");
    assertThat(LDS.content().region().name()).isEqualTo("Workgroup (1,0,0)");

    Ui.run(() -> Gestures.press(mask, SWT.PAGE_UP, SWT.NONE));
    ALL.forEach(view -> view.awaitPainted(1, 3, 0));
  }

  @Test
  void aStepOfAWaveOf32ExtendsTheHistory() throws CoreException {
    Debuggee debuggee = Tiles.stoppedAt("even", "gfx1030", 2);
    assertThat(LANES.content().rows()).isEqualTo(32);
    assertThat(MASK.content().workgroup()).hasSize(3);

    debuggee.step(StepKind.OVER);
    ALL.forEach(view -> view.awaitPainted(2, 1, 0));
    List<MaskBoard.Strip> history = MASK.content().history();
    assertThat(history).hasSize(2);
    assertThat(history.getLast().caption()).isEqualTo("tiles.hip:" + Tiles.line("even"));
    assertThat(history.getLast().mask().mask()).isEqualTo(Reading.of(new LaneMask(0x55555555, 32)));
  }

  @Test
  void theTableOfThousandsOfWavesScrollsToTheFocusSortsAndFilters() throws CoreException {
    Debuggee debuggee = Tiles.stoppedAt("even", "gfx90a", 5000);
    WAVEFRONTS.await("all waves", waves -> waves.rows() == 10_000);
    Table table = WAVEFRONTS.control("table", Table.class);

    Ui.await(debuggee.session().focusOn(new WaveId(7777)));
    Ui.waitUntil(
        "the focused wave to be selected and in sight",
        () -> table.getSelectionIndex() == 7776 && Math.abs(table.getTopIndex() - 7776) < 20);
    assertThat(Ui.call(() -> table.getSelection()[0].getText(1))).isEqualTo("(3888,0,0)");

    Ui.run(() -> table.setTopIndex(3000));
    WAVEFRONTS.await("the rows that were scrolled to", waves -> waves.row(3000).isPresent());
    assertThat(Ui.call(() -> table.getItem(3000).getText(0))).isEqualTo("3001");

    WAVEFRONTS.enter("filter", "(4321,");
    WAVEFRONTS.await("one workgroup", waves -> waves.rows() == 2);
    Ui.run(() -> table.getColumn(0).notifyListeners(SWT.Selection, new Event()));
    Ui.waitUntil("the higher id first", () -> table.getItem(0).getText(0).equals("8644"));

    Ui.run(() -> table.getColumn(0).notifyListeners(SWT.Selection, new Event()));
    WAVEFRONTS.enter("filter", "");
  }

  @Test
  void aHiddenViewWaitsAndCatchesUp() throws CoreException {
    Debuggee debuggee = Tiles.stoppedAt("even");
    LANES.awaitPainted(1, 1, 0);
    Ui.showView(IDebugUIConstants.ID_REGISTER_VIEW);

    debuggee.step(StepKind.INSTRUCTION);
    LDS.awaitPainted(2, 1, 0);
    assertThat(LANES.content().stop()).isEqualTo(1);

    Ui.showView(LANES.id());
    LANES.awaitPainted(2, 1, 0);
  }

  @Test
  void theViewsSayWhyTheyAreEmpty() throws CoreException {
    try (Debuggee debuggee = Tiles.stoppedAt("finish")) {
      LDS.awaitNotice("This kernel uses no LDS");
      debuggee.resume();
      ALL.forEach(view -> view.awaitNotice("The program has ended"));
    }
    ALL.forEach(view -> view.awaitNotice("No GPU debug session"));
  }

  private static void selectRow(int row) {
    Table table = WAVEFRONTS.control("table", Table.class);
    Ui.run(
        () -> {
          table.setSelection(row);
          table.notifyListeners(SWT.Selection, new Event());
        });
  }
}
