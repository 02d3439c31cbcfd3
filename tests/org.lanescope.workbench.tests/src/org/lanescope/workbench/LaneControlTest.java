package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.StreamSupport;
import org.eclipse.cdt.debug.core.CDIDebugModel;
import org.eclipse.cdt.debug.core.model.ICBreakpointType;
import org.eclipse.cdt.debug.core.model.ICLineBreakpoint;
import org.eclipse.cdt.debug.internal.ui.CDebugUIUtils;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.debug.internal.ui.viewers.model.provisional.ITreeModelViewer;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.IDebugView;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.inlined.AbstractInlinedAnnotation;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.Dim3;
import org.lanescope.core.Stop;
import org.lanescope.dsf.breakpoints.GpuFilters;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;
import org.lanescope.workbench.launching.Dialogs;

/** Breakpoints for single lanes, going to a work-item, and scheduling, as a user has them. */
@ExtendWith(CleanWorkbench.class)
class LaneControlTest {
  private static final IWorkspaceRoot ROOT = ResourcesPlugin.getWorkspace().getRoot();

  @BeforeAll
  static void showPerspective() {
    Probe.showPerspective();
  }

  @Test
  void cdtsBreakpointsTakeConditionsFiltersMessagesAndWatches() throws CoreException {
    ICLineBreakpoint breakpoint = Probe.breakAt("call");
    breakpoint.setCondition("value > 1069 && value < 1073");
    filterToWorkgroup(breakpoint, "1");
    assertThat(breakpoint.getMarker().getAttribute(GpuFilters.WORKGROUPS)).isEqualTo("1");
    CDIDebugModel.createLineDynamicPrintf(
        Probe.SOURCE.toString(),
        ROOT,
        ICBreakpointType.REGULAR,
        Probe.line("loaded"),
        true,
        0,
        "item == 70",
        "\"hello from %d of %d\\n\", item, blockIdx.x",
        true);
    Debuggee debuggee = Probe.debug("");

    debuggee.awaitStop(1);

    assertFocusedOn(debuggee, 1, 70);
    ViewTree.debugView().awaitRow("matched in lanes 6-8");
    debuggee.awaitOutput("hello from 70 of 1");
    debuggee.awaitOutput("matched in lanes 6-8");
    SourceEditor.awaitPointerAt("@call");
    Ui.waitFor("the count of lanes", LaneControlTest::minings, all -> all.size() == 1);
    Ui.screenshot("lanes-condition");

    CDIDebugModel.createWatchpoint("", ROOT, true, false, "out[199]", true, 0, "", true);
    assertThat(RunMenu.RESUME.pressAndStop(debuggee).cause()).isEqualTo(Stop.Cause.WATCHPOINT);
    assertFocusedOn(debuggee, 1, 71);
    debuggee.awaitOutput("old value 0, new value 3213");

    RunMenu.RESUME.press();
    debuggee.awaitExit();
    Ui.waitFor("the count to go", LaneControlTest::minings, List::isEmpty);
  }

  @Test
  void goesToAWorkItemOrRunsUntilItIsResident() throws CoreException {
    Probe.breakAt("loaded");
    var configuration = Probe.configure("many");
    configuration.setAttribute(LaunchAttributes.RESIDENT_WAVES, 8);
    Debuggee debuggee = Debuggee.debug(configuration);
    debuggee.awaitStop(1);

    Dialogs.press(askFor("200", "is lane 8 of wave"), "Go");
    ViewTree.debugView().awaitRow("lane 8");
    assertFocusedOn(debuggee, 1, 72);

    Shell dialog = askFor("5000", "has not yet started");
    Ui.screenshot("go-to-work-item");
    Dialogs.press(dialog, "Run Until Resident");
    debuggee.awaitStop(2);
    assertFocusedOn(debuggee, 39, 8);
  }

  @Test
  void theMenuSetsNonStopAndAStepKeyNeedsNoSelection() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("entry");
    Ui.run(() -> choose("Non-Stop"));
    String condition = "blockIdx.x == 1 && item == 3";
    Probe.breakAt("call").setCondition(condition);
    debuggee.awaitAnswer("info breakpoints", condition);

    assertThat(RunMenu.RESUME.pressAndStop(debuggee).othersRun()).isTrue();

    ViewTree.debugView().awaitRow("1 resident wave");
    ViewTree.debugView().awaitSelection(Probe.place("call"));
    Ui.screenshot("non-stop");
    Ui.run(
        () -> {
          var view = (IDebugView) Ui.page().findView(IDebugUIConstants.ID_DEBUG_VIEW);
          ((ITreeModelViewer) view.getViewer()).setSelection(TreeSelection.EMPTY, false, true);
          assertThat(DebugUITools.getDebugContext()).isNull();
          execute("org.eclipse.debug.ui.commands.StepOver");
        });
    assertThat(debuggee.awaitStop(3).cause()).isEqualTo(Stop.Cause.STEP);
    assertThat(RunMenu.SUSPEND.pressAndStop(debuggee).othersRun()).isFalse();

    Ui.run(() -> choose("Locking On"));
    assertThat(RunMenu.RESUME.pressAndStop(debuggee).cause()).isEqualTo(Stop.Cause.WAVE_ENDED);
  }

  private static void assertFocusedOn(Debuggee debuggee, int workgroup, int item) {
    var wave = debuggee.focus().detail().wave();
    assertThat(wave.position().require("position").workgroup())
        .as(debuggee.stop().description())
        .isEqualTo(new Dim3(workgroup, 0, 0));
    assertThat(wave.workItem(debuggee.focus().focus().lane())).contains(new Dim3(item, 0, 0));
  }

  private static void filterToWorkgroup(ICLineBreakpoint breakpoint, String workgroup) {
    Shell dialog =
        Dialogs.open(
            "Properties for C/C++ Line Breakpoint",
            () ->
                CDebugUIUtils.editBreakpointProperties(
                    Ui.page().findView(IDebugUIConstants.ID_DEBUG_VIEW), breakpoint));
    Text field =
        Ui.call(
            () -> {
              var pages = (PreferenceDialog) dialog.getData();
              var page =
                  pages.getPreferenceManager().find("org.lanescope.dsf.ui.breakpointFilters");
              pages.getTreeViewer().setSelection(new StructuredSelection(page));
              return Ui.widgets(dialog, Text.class).stream()
                  .filter(text -> text.getMessage().equals("all"))
                  .findFirst()
                  .orElseThrow();
            });
    Ui.run(() -> field.setText("3-1"));
    assertThat(Ui.call(() -> Dialogs.button(dialog, "Apply and Close").isEnabled())).isFalse();
    Ui.run(() -> field.setText(workgroup));
    Ui.screenshot("gpu-filters");
    Dialogs.press(dialog, "Apply and Close");
  }

  private static Shell askFor(String item, String answer) {
    Shell dialog =
        Dialogs.open("Go to Work-Item", () -> execute("org.lanescope.dsf.ui.goToWorkItem"));
    Ui.run(() -> Ui.widgets(dialog, Text.class).getFirst().setText(item));
    Ui.waitUntil(
        answer,
        () ->
            Ui.widgets(dialog, Label.class).stream()
                .anyMatch(label -> label.getText().contains(answer)));
    return dialog;
  }

  private static void execute(String command) {
    SafeRunner.run(
        () -> Ui.window().getService(IHandlerService.class).executeCommand(command, null));
  }

  private static void choose(String label) {
    Menu run = itemOf(Ui.window().getShell().getMenuBar(), "Run").getMenu();
    MenuItem item = itemOf(itemOf(run, "Wave Scheduling").getMenu(), label);
    item.setSelection(true);
    item.notifyListeners(SWT.Selection, new Event());
  }

  private static MenuItem itemOf(Menu menu, String start) {
    menu.notifyListeners(SWT.Show, new Event());
    return Arrays.stream(menu.getItems())
        .filter(item -> item.getText().replace("&", "").startsWith(start))
        .findFirst()
        .orElseThrow();
  }

  private static List<?> minings() {
    var viewer = (ISourceViewer) Ui.page().getActiveEditor().getAdapter(ITextViewer.class);
    Iterable<Annotation> all = viewer.getAnnotationModel()::getAnnotationIterator;
    return StreamSupport.stream(all.spliterator(), false)
        .filter(mark -> mark instanceof AbstractInlinedAnnotation && !mark.isMarkedDeleted())
        .toList();
  }
}
