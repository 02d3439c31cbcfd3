package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.eclipse.cdt.core.IAddress;
import org.eclipse.cdt.debug.core.CDIDebugModel;
import org.eclipse.cdt.debug.core.model.ICBreakpointType;
import org.eclipse.cdt.debug.core.model.ICLineBreakpoint;
import org.eclipse.cdt.utils.Addr64;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.StepKind;
import org.lanescope.core.WaveId;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;

/** CDT's breakpoints in GPU code, and what the user is told about each. */
@ExtendWith(CleanWorkbench.class)
class BreakpointsTest {
  private static final IWorkspaceRoot ROOT = ResourcesPlugin.getWorkspace().getRoot();

  @BeforeAll
  static void showPerspective() {
    Probe.showPerspective();
  }

  @Test
  void isTickedWhileItIsInstalled() throws CoreException {
    ICLineBreakpoint breakpoint = Probe.breakAt("loaded");
    Debuggee debuggee = Probe.debug("");
    debuggee.awaitStop(1);
    Ui.waitUntil("the tick", breakpoint::isInstalled);
    Ui.waitFor("no warning", BreakpointsTest::warnings, List::isEmpty);

    breakpoint.setEnabled(false);
    Ui.waitUntil("the tick to go", () -> !breakpoint.isInstalled());
    breakpoint.setEnabled(true);
    Ui.waitUntil("the tick", breakpoint::isInstalled);

    debuggee.launch().terminate();
    Ui.waitUntil("the tick to go", () -> !breakpoint.isInstalled());
  }

  @Test
  void passesADisabledOne() throws CoreException {
    Probe.breakAt("entry").setEnabled(false);
    Probe.breakAt("store");

    Probe.debug("").awaitStop(1);

    SourceEditor.awaitPointerAt("@store");
  }

  @Test
  void skipsAll() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("entry");
    Probe.breakAt("store");

    DebugPlugin.getDefault().getBreakpointManager().setEnabled(false);
    RunMenu.RESUME.press();

    assertThat(debuggee.awaitExit()).isZero();
  }

  @Test
  void stopsInAFunctionThatCdtNamesWithItsParameters() throws CoreException {
    CDIDebugModel.createFunctionBreakpoint(
        "", ROOT, ICBreakpointType.REGULAR, "triple(int)", -1, -1, -1, true, 0, "", true);

    Probe.debug("").awaitStop(1);

    SourceEditor.awaitPointerAt("@callee");
  }

  @Test
  void stopsAtAnAddress() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");
    debuggee.step(StepKind.INSTRUCTION);
    long address = Probe.location(debuggee).address();
    WaveId stepped = debuggee.focus().focus().wave();
    IAddress at = new Addr64(BigInteger.valueOf(address));
    CDIDebugModel.createAddressBreakpoint(
        "", "", ROOT, ICBreakpointType.REGULAR, at, true, 0, "", true);

    RunMenu.RESUME.pressAndStop(debuggee);

    assertThat(Probe.location(debuggee).address()).isEqualTo(address);
    assertThat(debuggee.focus().focus().wave()).isNotEqualTo(stepped);
  }

  @Test
  void aTemporaryOneIsDeletedByItsStop() throws CoreException {
    ((ICBreakpointType) Probe.breakAt("loaded")).setType(ICBreakpointType.TEMPORARY);

    Probe.debug("").awaitStop(1);

    Ui.waitUntil(
        "the breakpoint to go",
        () -> !DebugPlugin.getDefault().getBreakpointManager().hasBreakpoints());
  }

  @Test
  void saysThatOneOnALineWithNoCodeMoved() throws CoreException {
    Probe.breakAt("comment");
    Debuggee debuggee = Probe.debug("");

    debuggee.awaitStop(1);

    SourceEditor.awaitPointerAt("@loaded");
    String remark = "the breakpoint is at line " + Probe.line("loaded");
    debuggee.awaitOutput(remark);
    awaitWarning(remark);
  }

  @Test
  void saysThatOneInOtherCodeIsNotSet() throws CoreException {
    Debuggee.breakAt(Probe.SOURCE.resolveSibling("host.cpp"), 3);
    Debuggee debuggee = Probe.stoppedAt("loaded");
    awaitWarning("host.cpp");

    debuggee.resume();

    debuggee.awaitOutput("host.cpp:3 was never set");
    Ui.waitFor("no warning after the session", BreakpointsTest::warnings, List::isEmpty);
  }

  @Test
  void saysThatAMalformedConditionIsNotSet() throws CoreException {
    Probe.breakAt("loaded").setCondition("item ==");
    Probe.breakAt("store");

    Probe.debug("").awaitStop(1);

    SourceEditor.awaitPointerAt("@store");
    awaitWarning("It is not set");
  }

  @Test
  void saysThatAWatchpointIsNotSet() throws CoreException {
    CDIDebugModel.createWatchpoint("", ROOT, true, false, "value", true, 0, "", true);

    Probe.debug("").awaitOutput("Watchpoint value: It is not set");
  }

  private static void awaitWarning(String text) {
    Ui.waitFor(
        "a warning that says " + text,
        BreakpointsTest::warnings,
        all -> all.stream().anyMatch(warning -> warning.contains(text)));
  }

  private static List<String> warnings() throws CoreException {
    return Arrays.stream(
            ROOT.findMarkers(
                "org.eclipse.cdt.debug.core.breakpointproblem", true, IResource.DEPTH_INFINITE))
        .map(marker -> marker.getAttribute(IMarker.MESSAGE, ""))
        .toList();
  }
}
