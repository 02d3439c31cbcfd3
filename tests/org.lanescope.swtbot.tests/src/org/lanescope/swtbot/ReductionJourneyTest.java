package org.lanescope.swtbot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.ui.GpuDebugPerspective.LANES_VIEW;
import static org.lanescope.ui.GpuDebugPerspective.LDS_VIEW;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swtbot.eclipse.finder.SWTWorkbenchBot;
import org.eclipse.swtbot.eclipse.finder.widgets.SWTBotEclipseEditor;
import org.eclipse.swtbot.swt.finder.matchers.WidgetMatcherFactory;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotRootMenu;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.ui.presentation.lanes.LaneGrid;
import org.lanescope.ui.presentation.memory.MemoryGrid;
import org.lanescope.ui.views.LanesView;
import org.lanescope.ui.views.MemoryView;
import org.lanescope.ui.widgets.GridCanvas;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Reduction;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;

/** From a deleted barrier to the lane that wrote the cell of the race. */
@ExtendWith({CleanWorkbench.class, FreshWorkbench.class})
class ReductionJourneyTest {
  private static final String SOURCE = "reduce.hip";
  private static final int RIGHT_BUTTON = 3;

  private final User user = new User();

  @Test
  void aUserRemovesABarrierAndRunsBackFromTheRace() {
    user.createExample("HIP Reduction Example Project", SOURCE);
    SWTBotEclipseEditor editor = new SWTWorkbenchBot().editorByTitle(SOURCE).toTextEditor();
    editor.setText(editor.getText().replace(Reduction.BARRIER, ""));
    editor.save();
    user.press("Debug");
    SourceEditor.awaitPointerAt(Reduction.READ);

    MemoryGrid lds =
        user.awaitDrawn(LDS_VIEW, MemoryView.class, grid -> Reduction.framedElement(grid) >= 0);
    int element = Reduction.framedElement(lds);
    GridCanvas grid =
        user.show(LDS_VIEW).widget(WidgetMatcherFactory.widgetOfType(GridCanvas.class));
    rightClick(grid, Ui.call(() -> grid.boundsOf(Reduction.cellOf(lds, element)).orElseThrow()));
    Ui.screenshot("race-menu");
    new SWTBotRootMenu(Ui.call(grid::getMenu)).menu("Run Back to Last Write").click();
    Ui.run(() -> grid.getMenu().setVisible(false));

    SourceEditor.awaitPointerAt(Reduction.WRITE);
    LaneGrid lanes = user.awaitDrawn(LANES_VIEW, LanesView.class, shown -> shown.stop() == 2);
    assertThat(lanes.row(lanes.focusedRow()).labels()).endsWith("(" + element + ",0,0)");

    user.press("Reverse Step Over");
    user.awaitDrawn(LANES_VIEW, LanesView.class, shown -> shown.stop() == 3);
  }

  /** With the window system's own pointer, as SWTBot's menus know no position. */
  private static void rightClick(Control control, Rectangle target) {
    Ui.run(
        () -> {
          control
              .getDisplay()
              .setCursorLocation(
                  control.toDisplay(target.x + target.width / 2, target.y + target.height / 2));
        });
    Ui.waitUntil("the pointer", () -> control.equals(control.getDisplay().getCursorControl()));
    // GTK would take a release that follows at once for the choice of no item.
    var press = new Event();
    press.type = SWT.MouseDown;
    press.button = RIGHT_BUTTON;
    Ui.run(() -> control.getDisplay().post(press));
    Ui.waitUntil("the context menu", () -> control.getMenu().isVisible());
  }
}
