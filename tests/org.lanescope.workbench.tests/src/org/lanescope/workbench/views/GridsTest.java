package org.lanescope.workbench.views;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.workbench.views.ShownView.LANES;
import static org.lanescope.workbench.views.ShownView.LDS;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.Allocation;
import org.lanescope.core.Focus;
import org.lanescope.core.Register;
import org.lanescope.core.StepKind;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.Engine;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.CellRange;
import org.lanescope.ui.presentation.grid.ValueFormat;
import org.lanescope.ui.presentation.lanes.LaneColumn;
import org.lanescope.ui.presentation.lanes.LaneFormat;
import org.lanescope.ui.presentation.lanes.LaneGrid;
import org.lanescope.ui.presentation.memory.MemoryGrid;
import org.lanescope.ui.widgets.GridCanvas;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Ui;

/** Formats, edits and copies in the Lanes and LDS views. Each test puts their settings back. */
@ExtendWith(CleanWorkbench.class)
class GridsTest {
  @Test
  void aRegisterIsChosenEditedAndCopied() throws CoreException {
    Debuggee debuggee = Tiles.stoppedAt("even");
    LANES.content();
    try {
      LANES.enter("registers", "v1");
      LANES.await("one column", grid -> grid.columns() == 1);
      LANES.choose("Format of v1", "f32");
      LANES.await("floats", grid -> grid.column(0).format().equals("f32"));

      LANES.clickCell(2, 0);
      LANES.awaitPainted(1, 1, 2);
      LANES.editCell("one");
      LANES.awaitComplaint("is no f32 value");
      LANES.editCell("1.5");
      LANES.await("the new value", grid -> grid.cell(2, 0).text().equals("1.5"));
      Engine.Evaluation register = new Engine.Evaluation(new Focus(new WaveId(1), 2, 0), "$v1");
      assertThat(Ui.await(debuggee.session().engine().evaluate(register)).bits())
          .isEqualTo(Float.floatToIntBits(1.5f));

      LANES.choose("Copy All as CSV");
      assertThat(Ui.call(Gestures::clipboard).lines())
          .hasSize(65)
          .contains("Lane,Work-item,State,v1", "2,\"(2,0,0)\",active,1.5");

      Ui.run(() -> Ui.page().hideView(Ui.page().findView(LANES.id())));
      Ui.showView(LANES.id());
      LaneGrid reopened = LANES.content();
      assertThat(reopened.registersIn(CellRange.all(reopened)))
          .containsExactly(new LaneColumn(Register.vgpr(1), LaneFormat.F32));
    } finally {
      LANES.choose("Format of All Registers", "Hex");
      LANES.enter("registers", "");
    }
  }

  @Test
  void ldsShowsWhatAStepChangedAndTheProgramReadsWhatWasEdited() throws CoreException {
    Debuggee debuggee = Tiles.stoppedAt("even");
    assertThat(LDS.content().caption(0)).hasValue("float tile[80] · local#0x0");
    try {
      debuggee.step(StepKind.OVER);
      MemoryGrid halved =
          LDS.await("the step's result", grid -> grid.cell(1, 6).text().equals("3.0"));
      assertThat(halved.cell(1, 6).changed()).isTrue();
      assertThat(halved.cell(1, 7).changed()).isFalse();

      LDS.enter("address", "3 * 4");
      GridCanvas canvas = LDS.control("grid", GridCanvas.class);
      Ui.waitFor("the cursor to move", canvas::cursor, new CellPosition(1, 3)::equals);
      LDS.editCell("-7.25");
      LDS.await("the new value", grid -> grid.cell(1, 3).text().equals("-7.25"));

      LDS.choose("Cell Type", "hex32");
      LDS.await("its bits", grid -> grid.cell(1, 3).text().equals("c0e80000"));
    } finally {
      LDS.choose("Cell Type", "i32");
    }
    debuggee.resume();
    debuggee.awaitOutput("first: 0 1 1 -7.25");
  }

  @Test
  void theSameGridShowsAGlobalBuffer() throws CoreException {
    Debuggee debuggee = Tiles.stoppedAt("finish");
    LDS.awaitNotice("This kernel uses no LDS");
    LDS.enter("address", "global#0x10");
    LDS.awaitComplaint("cannot be read");

    Allocation out =
        Ui.await(debuggee.session().engine().allocations()).stream()
            .filter(buffer -> buffer.size() == 640)
            .findFirst()
            .orElseThrow();
    LDS.enter("address", out.address() + " + 4 * 81");
    showFloats();
    try {
      GridCanvas canvas = LDS.control("grid", GridCanvas.class);
      Ui.run(
          () -> {
            Gestures.press(canvas, SWT.ARROW_RIGHT, SWT.SHIFT);
            canvas.copy();
          });
      Ui.waitFor("the copy", Gestures::clipboard, csv -> csv.endsWith(",1001.0,501.0\n"));
      assertThat(Ui.call(LDS.part()::getTitle)).isEqualTo("Buffer");
    } finally {
      LDS.choose("Cell Type", "i32");
    }
  }

  private static void showFloats() {
    LDS.content();
    LDS.choose("Cell Type", "f32");
    LDS.await("floats", grid -> grid.style().format() == ValueFormat.F32);
  }
}
