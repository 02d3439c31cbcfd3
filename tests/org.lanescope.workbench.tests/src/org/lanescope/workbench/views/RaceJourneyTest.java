package org.lanescope.workbench.views;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.workbench.views.ShownView.LDS;

import java.util.Arrays;
import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.model.IBreakpoint;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IPageLayout;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.CheckKind;
import org.lanescope.core.Dim3;
import org.lanescope.core.Finding;
import org.lanescope.core.Stop;
import org.lanescope.dsf.FocusedWave;
import org.lanescope.dsf.breakpoints.CheckBreakpoint;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.memory.MemoryGrid;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.Reduction;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** A barrier is taken out of a reduction, and the user is led to the race and back from it. */
@ExtendWith(CleanWorkbench.class)
class RaceJourneyTest {
  @AfterEach
  void removeProject() throws CoreException {
    Projects.removeAll();
  }

  @Test
  void debugStopsAtTheRaceAndItsCellLeadsBackToTheWriter() throws CoreException {
    ReductionProject project = ReductionProject.create();
    project.remove(Reduction.BARRIER);
    Debuggee debuggee = project.debug();

    assertThat(debuggee.stop().cause()).isEqualTo(Stop.Cause.FINDING);
    Finding race = debuggee.stop().finding();
    int read = project.lineOf(Reduction.READ);
    int write = project.lineOf(Reduction.WRITE);
    assertThat(race.acts().stream().map(act -> act.location().line().line()).toList())
        .containsExactly(read, write);
    SourceEditor.awaitPointerAt(Reduction.READ);
    debuggee.awaitOutput(race.explanation());

    MemoryGrid lds = LDS.await("the framed cell", grid -> Reduction.framedElement(grid) >= 0);
    int element = Reduction.framedElement(lds);
    seeBothAccesses(race, element);
    seeTheProblem(read, write);
    ViewTree.debugView().awaitRow("(stopped: finding)");
    assertThat(debuggee.output()).containsOnlyOnce(race.headline());
    Ui.screenshot("race-found");

    CellPosition cell = Reduction.cellOf(lds, element);
    LDS.clickCell(cell.row(), cell.column());
    LDS.choose("Run Back to Last Write");
    debuggee.awaitStop(2);
    SourceEditor.awaitPointerAt(Reduction.WRITE);
    FocusedWave writer = debuggee.focus();
    assertThat(writer.detail().wave().workItem(writer.focus().lane()))
        .contains(new Dim3(element, 0, 0));
    LDS.await(
        "the write that is about to happen",
        grid -> grid.describe(cell).contains("next: write in lane " + writer.focus().lane()));
    Ui.screenshot("race-last-write");

    switchChecksByTheirBreakpoints(project, debuggee);
  }

  private static void seeBothAccesses(Finding race, int element) {
    Composite remarks = LDS.control("remarks", Composite.class);
    List<Link> links = Ui.call(() -> Ui.widgets(remarks, Link.class));
    assertThat(Ui.call(() -> links.get(1).getText()))
        .contains("read", race.act().location().line().toString());
    assertThat(Ui.call(() -> links.get(2).getText()))
        .contains("written", "work-item (" + element + ",0,0)");
    var click = new Event();
    click.text = "1";
    Ui.run(() -> links.get(2).notifyListeners(SWT.Selection, click));
    Ui.waitUntil(
        "the editor to select the other access",
        () ->
            Ui.page().getActiveEditor().getSite().getSelectionProvider().getSelection()
                    instanceof ITextSelection selected
                && selected.getText().contains(Reduction.WRITE));
  }

  private static void seeTheProblem(int read, int write) {
    List<String> marks = Ui.waitFor("markers", Reduction::findings, found -> found.size() == 2);
    assertThat(marks)
        .anyMatch(mark -> mark.startsWith(read + ": race: ") && mark.contains(":" + write))
        .anyMatch(mark -> mark.startsWith(write + ": race: "));
    Ui.showView(IPageLayout.ID_PROBLEM_VIEW);
    var problems =
        new ViewTree(
            Ui.waitFor("the Problems view", RaceJourneyTest::problemTrees, any -> !any.isEmpty())
                .getFirst());
    problems.expand("Warnings");
    problems.awaitRow("GPU Finding");
  }

  private static List<Tree> problemTrees() {
    return Ui.widgets(Ui.window().getShell(), Tree.class).stream()
        .filter(Control::isVisible)
        .filter(tree -> tree.getColumnCount() > 0)
        .filter(tree -> tree.getColumn(0).getText().equals("Description"))
        .toList();
  }

  /** One launch has no check, and so clears the markers; the next has the user's own. */
  private static void switchChecksByTheirBreakpoints(ReductionProject project, Debuggee first)
      throws CoreException {
    ViewTree.of(IDebugUIConstants.ID_BREAKPOINT_VIEW).awaitRow("GPU check barrier: ");
    assertThat(checks()).hasSameSizeAs(CheckKind.all());
    Ui.screenshot("race-breakpoints");
    first.launch().terminate();
    Ui.waitFor("the launch's checks to go", RaceJourneyTest::checks, List::isEmpty);
    assertThat(Reduction.findings()).isNotEmpty();
    first.close();

    ILaunchConfigurationWorkingCopy unchecked = project.configuration().getWorkingCopy();
    unchecked.removeAttribute(LaunchAttributes.CHECKS);
    Tree breakpoints = ViewTree.of(IDebugUIConstants.ID_BREAKPOINT_VIEW).tree();
    Ui.run(() -> Gestures.choose(breakpoints.getMenu(), List.of("GPU Checks", "race")));
    Ui.waitFor("the user's check", RaceJourneyTest::checks, kept -> kept.size() == 1)
        .getFirst()
        .setEnabled(false);
    Debuggee.debug(unchecked).awaitExit();
    Ui.waitFor("no markers", Reduction::findings, List::isEmpty);

    checks().getFirst().setEnabled(true);
    assertThat(Debuggee.debug(unchecked).awaitStop(1).cause()).isEqualTo(Stop.Cause.FINDING);
    Ui.waitFor("markers again", Reduction::findings, found -> found.size() == 2);
  }

  private static List<IBreakpoint> checks() {
    return Arrays.stream(DebugPlugin.getDefault().getBreakpointManager().getBreakpoints())
        .filter(CheckBreakpoint.class::isInstance)
        .toList();
  }
}
