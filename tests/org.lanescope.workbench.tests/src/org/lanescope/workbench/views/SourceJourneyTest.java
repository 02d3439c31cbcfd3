package org.lanescope.workbench.views;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.workbench.views.ShownView.LANES;
import static org.lanescope.workbench.views.ShownView.LDS;
import static org.lanescope.workbench.views.ShownView.WAVEFRONTS;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.Callable;
import org.eclipse.cdt.debug.core.model.ICBreakpoint;
import org.eclipse.cdt.dsf.debug.service.IFormattedValues;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.Dim3;
import org.lanescope.core.Wave;
import org.lanescope.dsf.FocusedWave;
import org.lanescope.dsf.FullNames;
import org.lanescope.examples.ExampleProject;
import org.lanescope.examples.ShippedExample;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.ui.presentation.grid.Cell;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.lanes.LaneGrid;
import org.lanescope.ui.presentation.memory.MemoryGrid;
import org.lanescope.ui.presentation.waves.WaveColumn;
import org.lanescope.ui.views.ViewSettings;
import org.lanescope.ui.widgets.GridCanvas;
import org.lanescope.workbench.Services;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Hover;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.Sharpen;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** Source-level debugging of the C++20 example, from the first stop to the one dead pixel. */
@ExtendWith(CleanWorkbench.class)
class SourceJourneyTest {
  private static final String FULL_NAMES = "org.lanescope.dsf.ui.fullNames";
  private static final String ADD_TO_LANES = "org.lanescope.ui.addToLanes";
  private static final String LAMBDA = "lambda at sharpen.hip";

  private Debuggee debuggee;

  @BeforeEach
  void pressDebugInAGpuViewOfAFreshWorkspace() throws CoreException {
    Projects.removeAll();
    Ui.showPerspective(GpuDebugPerspective.ID);
    ExampleProject example = ExampleProject.create(ShippedExample.TEMPLATES, "sharpen", null, null);
    Ui.run(() -> example.openSource(Ui.page()));
    Ui.showView(LANES.id());
    debuggee =
        Debuggee.startedBy(
            () ->
                Ui.window()
                    .getService(IHandlerService.class)
                    .executeCommand("org.eclipse.debug.ui.commands.DebugLast", null));
    debuggee.awaitStop(1);
    SourceEditor.awaitPointerAt("// The breakpoint");
  }

  @AfterEach
  void forgetTheChoices() throws CoreException {
    FullNames.show(false);
    Ui.run(() -> Ui.page().hideView(Ui.page().findView(LANES.id())));
    ViewSettings.named(LANES.id()).put("expressions", "");
    ViewSettings.named(LANES.id()).put("workgroup", "false");
    Projects.removeAll();
  }

  @Test
  void findsTheDeadPixel() throws CoreException {
    readTheStack();
    hoverAndAddToLanes();
    seeTheTile();
    followTheMinimumToItsVariables();
    lookAtTheKernelsFrame();
    stopInTheOneLane();
    seeTheWorkgroup();
    useTheConsole();
    mendThePixel();
  }

  private void readTheStack() {
    ViewTree debug = ViewTree.debugView();
    debug.awaitSelection(LAMBDA);
    assertThat(debug.awaitRow("::apply<")).contains("…", "(inlined)");
    assertThat(Ui.call(debug::rows)).noneMatch(row -> row.contains("_Z"));
    Table waves = WAVEFRONTS.control("table", Table.class);
    Callable<String> location = () -> waves.getItem(0).getText(WaveColumn.LOCATION.ordinal());
    Ui.waitFor("a folded location", location, text -> text.contains("<…>"));

    Ui.command(FULL_NAMES);

    debug.awaitRow("sharpen<Filter<float, Taps<-1, 3, -1>");
    Ui.waitFor("the whole location", location, text -> text.contains("Taps<-1, 3, -1>"));
    Ui.command(FULL_NAMES);
  }

  private void hoverAndAddToLanes() {
    Hover hover = Hover.over("v < range.low");
    assertThat(number(hover.tree().awaitRow("v = "))).isEqualTo(Sharpen.mixed(0, 0));
    assertThat(hover.labels()).anyMatch(label -> label.startsWith("64 active lanes: -109 to "));
    Button add = hover.addToLanes();
    Ui.run(() -> add.notifyListeners(SWT.Selection, new Event()));

    LaneGrid grid = LANES.await("v", shown -> shown.column(0).title().equals("v"));
    assertThat(grid.rows()).isEqualTo(64);
    Sharpen.assertShowsMixed(grid, 0, 0);
    assertThat(grid.digest(2, 0).rows()).containsExactly(5, 6, 7);
  }

  private void seeTheTile() {
    MemoryGrid lds = LDS.content();
    assertThat(lds.caption(0)).hasValue("float tile[8][18] · local#0x0");
    assertThat(lds.columns()).isEqualTo(18);
    assertThat(Float.parseFloat(lds.cell(2, 4).text()))
        .isEqualTo(Sharpen.pixel(0, Sharpen.COLUMNS + 3));
    goToInLds("tile", new CellPosition(1, 0));
  }

  private static void goToInLds(String text, CellPosition expected) {
    LDS.enter("address", text);
    Ui.waitFor(text, LDS.control("grid", GridCanvas.class)::cursor, expected::equals);
  }

  private void followTheMinimumToItsVariables() {
    LANES.clickCell(0, 0);
    LANES.choose("Go to Minimum");
    LANES.awaitPainted(1, 1, 6);

    ViewTree variables = ViewTree.of(IDebugUIConstants.ID_VARIABLE_VIEW);
    variables.awaitRow("| -109");
    variables.expand("pixel | ");
    variables.awaitRow("before | float | 0");
    variables.select("at | int2");
    Ui.command(ADD_TO_LANES);

    LaneGrid grid = LANES.await("a member", shown -> shown.column(1).title().equals("pixel.at"));
    assertThat(grid.cell(19, 1).text()).containsSubsequence("3", "1");
  }

  private void lookAtTheKernelsFrame() throws CoreException {
    var services = new Services(debuggee);
    String innerPc = services.register("pc", IFormattedValues.HEX_FORMAT);
    ViewTree.debugView().select("float> at sharpen.hip");

    ViewTree variables = ViewTree.of(IDebugUIConstants.ID_VARIABLE_VIEW);
    variables.awaitRow("x | int | 6");
    LANES.await("a frame without v", grid -> grid.cell(0, 0).equals(Cell.UNAVAILABLE));
    goToInLds("centre", new CellPosition(1, 7));
    assertThat(services.register("pc", IFormattedValues.HEX_FORMAT)).isNotEqualTo(innerPc);
    assertThat(
            List.of(services.spaceOf("tile"), services.spaceOf("&(x)"), services.spaceOf("image")))
        .containsExactly("local", "private_lane", "global");
    assertThat(services.memory("&(x)").getBytesFromOffset(BigInteger.ZERO, 1)[0].getValue())
        .isEqualTo((byte) 6);
    assertThat(services.value("x + 20", IFormattedValues.HEX_FORMAT)).isEqualTo("0x1a");
    assertThat(Float.parseFloat(services.element("image", 768, 4, 72)))
        .isEqualTo(Sharpen.pixel(3, Sharpen.DEAD - 1));
  }

  private void stopInTheOneLane() throws CoreException {
    var breakpoint =
        (ICBreakpoint) DebugPlugin.getDefault().getBreakpointManager().getBreakpoints()[0];
    breakpoint.setCondition(Sharpen.CONDITION);
    debuggee.awaitAnswer("info breakpoints", Sharpen.CONDITION);
    RunMenu.RESUME.pressAndStop(debuggee);
    FocusedWave focused = debuggee.focus();

    Wave wave = focused.detail().wave();
    assertThat(wave.position().require("position").workgroup()).isEqualTo(new Dim3(3, 0, 0));
    assertThat(wave.workItem(focused.focus().lane())).hasValue(new Dim3(9, 5, 0));
    Sharpen.assertShowsMixed(LANES.await("the new stop", grid -> grid.stop() == 2), 3, 64);
    ViewTree.of(IDebugUIConstants.ID_VARIABLE_VIEW).awaitRow("v | float | -");
    Hover.over("v < range.low").tree().awaitRow("v = -");
    Ui.screenshot("source-dead-pixel");
  }

  private void seeTheWorkgroup() {
    Ui.run(() -> Gestures.toggle(Ui.page().findView(LANES.id()), "Whole Workgroup"));

    LaneGrid grid = LANES.await("both waves", shown -> shown.rows() == 128);
    Sharpen.assertShowsMixed(grid, 3, 0);
    assertThat(grid.digest(0, 0).rows())
        .containsExactly(Sharpen.DEAD)
        .containsExactly(grid.focusedRow());
  }

  private void useTheConsole() {
    Ui.showView(GpuDebugPerspective.DEBUGGER_CONSOLE_VIEW);
    Text input = ShownView.find("console.input", Text.class);
    StyledText transcript = ShownView.find("console.transcript", StyledText.class);
    var key = new Event();
    key.character = 'l';
    Ui.run(() -> transcript.notifyListeners(SWT.KeyDown, key));
    Ui.waitFor("what was typed in the transcript", input::getText, "l"::equals);
    Ui.run(() -> Gestures.enter(input, "lane 24"));
    LANES.await("the console's lane", grid -> grid.focusedLane() == 24);
    Ui.await(debuggee.session().focusOn(debuggee.focus().focus().withLane(25)));

    Ui.run(() -> Gestures.typeAndTab(input, "print pixel.bef"));
    Ui.waitFor("the completion", input::getText, "print pixel.before"::equals);
    Ui.run(() -> Gestures.enter(input, "print 1000 + $_lane"));
    Ui.waitFor("the views' lane", transcript::getText, text -> text.endsWith("1025"));
    Ui.run(() -> Gestures.press(input, SWT.ARROW_UP, SWT.NONE));
    Ui.waitFor("the last command", input::getText, "print 1000 + $_lane"::equals);
    Ui.screenshot("source-console");
  }

  /** The program's own check notices that its result was changed. */
  private void mendThePixel() throws CoreException {
    ViewTree variables = ViewTree.of(IDebugUIConstants.ID_VARIABLE_VIEW);
    variables.awaitRow("dark | bool | false");
    RunMenu.STEP_OVER.pressAndStop(debuggee);
    variables.awaitRow("dark | bool | true");
    Ui.waitUntil("the mark of a change", () -> variables.isHighlighted("dark | bool"));

    variables.edit("dark | bool", "false");
    variables.awaitRow("dark | bool | false");
    LANES.await("the step", grid -> grid.stop() == 3);
    LANES.clickCell(Sharpen.DEAD, 0);
    LANES.editCell("range.high / 2");
    variables.awaitRow("v | float | 127.5");
    LANES.await("the edit", grid -> grid.cell(Sharpen.DEAD, 0).text().equals("127.5"));

    RunMenu.RESUME.press();

    debuggee.awaitOutput("FAILED: 1 of 768 pixels");
    assertThat(debuggee.awaitExit()).isOne();
  }

  private static float number(String row) {
    return Float.parseFloat(row.substring(row.lastIndexOf(' ') + 1));
  }
}
