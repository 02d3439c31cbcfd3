package org.lanescope.swtbot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.ui.GpuDebugPerspective.LANES_VIEW;
import static org.lanescope.ui.GpuDebugPerspective.LDS_VIEW;
import static org.lanescope.ui.GpuDebugPerspective.MASK_VIEW;
import static org.lanescope.ui.GpuDebugPerspective.WAVEFRONTS_VIEW;

import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swtbot.swt.finder.SWTBot;
import org.eclipse.swtbot.swt.finder.waits.Conditions;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotCanvas;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.ui.presentation.lanes.LaneGrid;
import org.lanescope.ui.presentation.memory.MemoryGrid;
import org.lanescope.ui.views.LanesView;
import org.lanescope.ui.views.MemoryView;
import org.lanescope.ui.widgets.MaskCanvas;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Ui;

/** From an empty workspace to the example's "passed". Expected values follow from its source. */
@ExtendWith({CleanWorkbench.class, FreshWorkbench.class})
class FirstJourneyTest {
  private static final String EVEN_LANES = "0x5555555555555555";
  private static final String ODD_LANES = "0xaaaaaaaaaaaaaaaa";
  private static final int WAVES = 3 * 3;

  private final User user = new User();

  @Test
  void aNewUserStopsInADivergedBranchLooksStepsAndResumes() {
    user.createExample();
    user.press("Debug");
    user.awaitStopAt("int right =");
    assertThat(user.awaitMask(EVEN_LANES).count()).isEqualTo("32 of 64 active");
    seeTheWavefronts();
    seeTheLanes();
    seeTheTile();
    Ui.screenshot("first-stop");
    clickLane(6);
    stepIntoTheOtherBranch();
    user.press("Resume");
    user.awaitConsole(User.PASSED);
  }

  private void seeTheWavefronts() {
    SWTBot view = user.show(WAVEFRONTS_VIEW);
    SWTBotTable table = view.tableWithId("wavefronts.table");
    view.waitUntil(Conditions.tableHasRows(table, WAVES));
    String place = User.SOURCE + ":" + user.lineOf("int right =");
    Ui.waitFor("the first wave", () -> table.cell(0, "Location"), text -> text.contains(place));
    assertThat(table.cell(0, "State")).containsIgnoringCase("breakpoint");
  }

  private void seeTheLanes() {
    LaneGrid lanes = user.awaitDrawn(LANES_VIEW, LanesView.class, grid -> grid.columns() > 0);
    assertThat(lanes.rows()).isEqualTo(64);
    for (int lane = 0; lane < lanes.rows(); lane++) {
      assertThat(lanes.row(lane).isDimmed()).as("lane %d", lane).isEqualTo(lane % 2 == 1);
    }
  }

  private void seeTheTile() {
    MemoryGrid lds = user.awaitDrawn(LDS_VIEW, MemoryView.class, grid -> grid.rows() > 0);
    assertThat(IntStream.range(0, 6).mapToObj(i -> number(lds, i)))
        .containsExactly(100, 111, 122, 133, 144, 105);
  }

  private static int number(MemoryGrid grid, int index) {
    return Integer.parseInt(grid.cell(1 + index / grid.columns(), index % grid.columns()).text());
  }

  private void clickLane(int index) {
    SWTBotCanvas mask = user.show(MASK_VIEW).canvasWithId("mask.canvas");
    Rectangle lane = Ui.call(() -> ((MaskCanvas) mask.widget).boundsOf(index).orElseThrow());
    mask.click(lane.x + lane.width / 2, lane.y + lane.height / 2);
    user.awaitDrawn(LANES_VIEW, LanesView.class, grid -> grid.focusedLane() == index);
  }

  private void stepIntoTheOtherBranch() {
    step("Step Over", "int sum =");
    step("Step Over", "half_of(sum)");
    step("Step Into", "int halved =");
    user.awaitMask(EVEN_LANES);
    step("Step Return", "half_of(sum)");
    // A step follows the focused lane, so only an odd one leads into the other branch.
    clickLane(7);
    stepOverUntil("int left =");
    user.awaitMask(ODD_LANES);
  }

  /** Which lines a wave passes on its way to the other branch is the compiler's choice. */
  private void stepOverUntil(String text) {
    int goal = user.lineOf(text);
    for (int steps = 0; steps < 4 && user.stoppedLine() != goal; steps++) {
      int before = user.stoppedLine();
      user.press("Step Over");
      Ui.waitFor("another line", user::stoppedLine, line -> line != 0 && line != before);
    }
    user.awaitStopAt(text);
  }

  private void step(String button, String expectedLine) {
    user.press(button);
    user.awaitStopAt(expectedLine);
  }
}
