package org.lanescope.workbench.views;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.workbench.views.ShownView.LANES;
import static org.lanescope.workbench.views.ShownView.LDS;
import static org.lanescope.workbench.views.ShownView.MASK;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.swt.SWT;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.LaneMask;
import org.lanescope.core.MaskTimeline;
import org.lanescope.core.Stop;
import org.lanescope.protocol.Engine;
import org.lanescope.ui.presentation.mask.Timeline;
import org.lanescope.ui.widgets.MaskCanvas;
import org.lanescope.ui.widgets.TimelineCanvas;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.Reduction;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** Going back from the end of the correct reduction, through the views. */
@ExtendWith(CleanWorkbench.class)
class TimeTravelTest {
  private static final String LAST_WRITE = "Run Back to Last Write";

  private Debuggee debuggee;

  @BeforeEach
  void stopAtTheSum() throws CoreException {
    debuggee = ReductionProject.create().debug();
    SourceEditor.awaitPointerAt("// The breakpoint");
  }

  @AfterEach
  void removeProject() throws CoreException {
    Projects.removeAll();
  }

  @Test
  void theTimelineShowsEachRoundAndTravelsByMouseAndKeys() {
    TimelineCanvas canvas = MASK.control("timeline", TimelineCanvas.class);
    Timeline timeline = await(canvas, _ -> true);
    List<Integer> counts =
        timeline.masks().spans().stream()
            .map(MaskTimeline.Span::mask)
            .map(LaneMask::count)
            .toList();
    assertThat(counts).containsExactly(64, 32, 64, 16, 64, 8, 64, 4, 64, 2, 64, 1, 64, 1);
    Ui.screenshot("timeline");
    MaskCanvas mask = MASK.control("canvas", MaskCanvas.class);
    Ui.waitFor("strips above the timeline", mask::stripsInSight, strips -> strips.size() >= 2);

    int ofSixteen = counts.indexOf(16);
    stopAfter(() -> Gestures.click(canvas, canvas.boundsOf(ofSixteen, 57).orElseThrow()));
    assertThat(debuggee.focus().focus().lane()).isEqualTo(57);
    assertThat(valueOf("half")).isEqualTo("16");
    await(canvas, shown -> shown.masks().current() == ofSixteen);
    ViewTree.debugView().awaitRow("Wave 2 (0,0,0) at");
    Ui.screenshot("timeline-travelled");

    stopAfter(
        () -> {
          for (int column = ofSixteen; column < counts.indexOf(4); column++) {
            Gestures.press(canvas, SWT.ARROW_RIGHT, SWT.NONE);
          }
          Gestures.press(canvas, SWT.CR, SWT.NONE);
        });
    MASK.await("four lanes", board -> board.value().equals("0xf000000000000000"));
  }

  @Test
  void anInactiveLaneLeadsToItsBranchAndVariablesToTheirWrites() {
    MASK.content();
    MaskCanvas mask = MASK.control("canvas", MaskCanvas.class);
    stopAfter(
        () -> {
          Gestures.askForMenu(mask, mask.boundsOf(20).orElseThrow());
          Gestures.choose(mask.getMenu(), List.of("Why Is This Lane Off?"));
        });
    SourceEditor.awaitPointerAt("if (item == GROUP_SIZE - 1)");
    assertThat(debuggee.focus().focus().lane()).isEqualTo(20);

    ViewTree variables = ViewTree.of(IDebugUIConstants.ID_VARIABLE_VIEW);
    variables.select("item | int | " + (192 + 20));
    stopAfter(() -> Gestures.choose(variables.tree().getMenu(), List.of(LAST_WRITE)));
    SourceEditor.awaitPointerAt("int item = threadIdx.x");
  }

  @Test
  void aGlobalAddressAndARegistersLaneLeadToTheirWrites() {
    RunMenu.STEP_OVER.pressAndStop(debuggee);
    LANES.await("the step", grid -> grid.stop() == 2);
    LDS.enter("address", "sums");
    LDS.await("the first sum", grid -> grid.cell(0, 0).text().equals("" + 256 * 257 / 2));
    long next = debuggee.stop().number() + 1;
    LDS.choose(LAST_WRITE);
    debuggee.awaitStop(next);
    SourceEditor.awaitPointerAt("// The breakpoint");
    LDS.await("no sum yet", grid -> !grid.cell(0, 0).text().equals("" + 256 * 257 / 2));

    LANES.await("this stop", grid -> grid.stop() == next);
    LANES.clickCell(61, 1);
    LANES.choose(LAST_WRITE);
    assertThat(debuggee.awaitStop(next + 1).cause()).isEqualTo(Stop.Cause.LAST_WRITE);
    assertThat(debuggee.focus().focus().lane()).isEqualTo(61);
    assertThat(instruction()).containsPattern("^\\S+ v(1\\b|\\[0:|\\[1:)");

    ViewTree registers = ViewTree.of(IDebugUIConstants.ID_REGISTER_VIEW);
    registers.expand("Special");
    registers.select("exec | ");
    stopAfter(() -> Gestures.choose(registers.tree().getMenu(), List.of(LAST_WRITE)));
    assertThat(instruction()).contains("exec");
    assertThat(Ui.call(Reduction::findings)).isEmpty();
  }

  private void stopAfter(Ui.Action gesture) {
    long next = debuggee.stop().number() + 1;
    Ui.run(gesture);
    debuggee.awaitStop(next);
  }

  private String valueOf(String expression) {
    var evaluation = new Engine.Evaluation(debuggee.focus().focus(), expression);
    return Ui.await(debuggee.session().engine().evaluate(evaluation)).text();
  }

  private String instruction() {
    long pc = debuggee.focus().detail().wave().pc().require("The pc");
    return Ui.await(debuggee.session().engine().disassemble(new Engine.CodeRange(pc, pc + 1)))
        .getFirst()
        .text();
  }

  private static Timeline await(TimelineCanvas canvas, Predicate<Timeline> accepted) {
    Optional<Timeline> shown =
        Ui.waitFor("the timeline", canvas::timeline, any -> any.filter(accepted).isPresent());
    return shown.orElseThrow();
  }
}
