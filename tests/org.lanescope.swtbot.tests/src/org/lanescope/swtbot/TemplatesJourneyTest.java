package org.lanescope.swtbot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.ui.GpuDebugPerspective.DEBUGGER_CONSOLE_VIEW;
import static org.lanescope.ui.GpuDebugPerspective.LANES_VIEW;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swtbot.eclipse.finder.SWTWorkbenchBot;
import org.eclipse.swtbot.eclipse.finder.widgets.SWTBotEclipseEditor;
import org.eclipse.swtbot.swt.finder.SWTBot;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotButton;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotShell;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotText;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotTree;
import org.eclipse.ui.console.IConsoleConstants;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.ui.presentation.lanes.LaneGrid;
import org.lanescope.ui.views.LanesView;
import org.lanescope.ui.views.ViewSettings;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Hover;
import org.lanescope.workbench.harness.Sharpen;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** From the C++20 example's first stop to the one lane that a condition picks. */
@ExtendWith({CleanWorkbench.class, FreshWorkbench.class})
class TemplatesJourneyTest {
  private static final String SOURCE = "sharpen.hip";

  private final User user = new User();

  @Test
  void aUserHoversSeesAllLanesAndBreaksOnOne() {
    user.createExample("HIP C++20 Example Project", SOURCE);
    user.press("Debug");
    SourceEditor.awaitPointerAt("// The breakpoint");
    ViewTree debug = ViewTree.debugView();
    debug.awaitSelection("lambda at " + SOURCE);
    assertThat(debug.awaitRow("::apply<")).contains("(inlined)");

    new SWTBotButton(Hover.over("v < range.low").addToLanes()).click();
    Sharpen.assertShowsMixed(awaitLanes(grid -> grid.column(0).title().equals("v")), 0, 0);
    addFromTheEditor();

    setCondition();
    user.press("Resume");
    LaneGrid lanes = awaitLanes(grid -> grid.stop() == 2);
    assertThat(lanes.summary()).contains("workgroup (3,0,0)");
    assertThat(lanes.row(lanes.focusedRow()).labels()).containsExactly("25", "(9,5,0)");
    Sharpen.assertShowsMixed(lanes, 3, 64);
    Ui.screenshot("dead-pixel");

    viewThePixelsMemory();
    resumeFromTheConsole();
    user.awaitConsole("passed: all 768 pixels");
  }

  private void addFromTheEditor() {
    SWTBotEclipseEditor editor = new SWTWorkbenchBot().editorByTitle(SOURCE).toTextEditor();
    List<String> lines = editor.getLines();
    String line =
        lines.stream().filter(each -> each.contains("pixel.before")).findFirst().orElseThrow();
    editor.setFocus();
    editor.navigateTo(lines.indexOf(line), line.indexOf("before"));
    editor.contextMenu("Add to Lanes View").click();
    awaitLanes(grid -> grid.column(1).title().equals("pixel.before"));
  }

  private void setCondition() {
    SWTBotTree breakpoints = user.show(IDebugUIConstants.ID_BREAKPOINT_VIEW).tree();
    new ViewTree(breakpoints.widget).awaitRow(SOURCE);
    breakpoints.getAllItems()[0].select().contextMenu("Breakpoint Properties...").click();
    SWTBotShell properties = user.dialog("Properties for C/C++ Line Breakpoint");
    properties.bot().tree().select("Common");
    properties.bot().textWithLabel("Condition:").setText(Sharpen.CONDITION);
    user.close(properties, "Apply and Close");
    new Debuggee(DebugPlugin.getDefault().getLaunchManager().getLaunches()[0])
        .awaitAnswer("info breakpoints", Sharpen.CONDITION);
  }

  /** The pixel starts with its coordinates. */
  private void viewThePixelsMemory() {
    SWTBotTree variables = user.show(IDebugUIConstants.ID_VARIABLE_VIEW).tree();
    new ViewTree(variables.widget).awaitRow("pixel | ");
    variables.getTreeItem("pixel").select().contextMenu("View Memory").click();
    Ui.waitUntil(
        "x and y in hexadecimal",
        () ->
            Ui.widgets(Ui.window().getShell(), Table.class).stream()
                .filter(table -> table.isVisible() && table.getColumnCount() > 2)
                .flatMap(table -> Stream.of(table.getItems()))
                .flatMap(
                    row ->
                        IntStream.range(1, row.getParent().getColumnCount()).mapToObj(row::getText))
                .collect(Collectors.joining())
                .contains("0900000005000000"));
  }

  private void resumeFromTheConsole() {
    SWTBot console = user.show(DEBUGGER_CONSOLE_VIEW);
    SWTBotText input = console.textWithId("console.input");
    input.typeText("conti\t");
    Ui.waitFor("the completion", input::getText, "continue"::equals);
    input.typeText("\n");
    user.show(IConsoleConstants.ID_CONSOLE_VIEW);
  }

  @AfterEach
  void restoreTheViews() {
    Ui.showPerspective(GpuDebugPerspective.ID);
    ViewSettings.named(LANES_VIEW).put("expressions", "");
  }

  private LaneGrid awaitLanes(Predicate<LaneGrid> accepted) {
    return user.awaitDrawn(LANES_VIEW, LanesView.class, accepted);
  }
}
