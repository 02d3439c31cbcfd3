package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.eclipse.cdt.debug.core.model.IRunToLine;
import org.eclipse.cdt.debug.core.model.ISteppingModeTarget;
import org.eclipse.cdt.dsf.concurrent.ImmediateRequestMonitor;
import org.eclipse.cdt.dsf.debug.service.IRunControl;
import org.eclipse.cdt.dsf.debug.service.IRunControl.StepType;
import org.eclipse.cdt.dsf.debug.service.IRunControl2;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.model.ISuspendResume;
import org.eclipse.debug.ui.DebugUITools;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.Stop;
import org.lanescope.core.WaveId;
import org.lanescope.dsf.GpuSession;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** The Run menu, the Debug view's selection and the editor, as a program runs and steps. */
@ExtendWith(CleanWorkbench.class)
class RunControlTest {
  @BeforeAll
  static void showPerspective() {
    Probe.showPerspective();
  }

  @Test
  void stepsOverIntoAndOut() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");
    ViewTree view = ViewTree.debugView();
    SourceEditor.awaitPointerAt("@loaded");
    WaveId wave = debuggee.focus().focus().wave();

    RunMenu.STEP_OVER.pressAndStop(debuggee);
    SourceEditor.awaitPointerAt("@call");
    assertThat(canStep(debuggee, StepType.STEP_RETURN)).as("out of a kernel").isFalse();

    RunMenu.STEP_INTO.pressAndStop(debuggee);
    SourceEditor.awaitPointerAt("@callee");
    view.awaitSelection("triple at " + Probe.place("callee"));
    view.awaitRow("fill at " + Probe.place("call") + " 0x");
    Ui.screenshot("model-step-into");

    RunMenu.STEP_RETURN.pressAndStop(debuggee);
    view.awaitSelection("fill at " + Probe.place("call"));
    assertThat(debuggee.focus().focus().wave()).isEqualTo(wave);

    RunMenu.RESUME.press();
    assertThat(debuggee.awaitExit()).isZero();
    debuggee.awaitOutput("first = 3000");
    Ui.waitUntil("the pointer to go", () -> SourceEditor.pointedLines().isEmpty());
  }

  @Test
  void stepsByInstructionInThatMode() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");
    long before = Probe.location(debuggee).address();
    Ui.run(
        () ->
            DebugUITools.getDebugContext()
                .getAdapter(ISteppingModeTarget.class)
                .enableInstructionStepping(true));

    RunMenu.STEP_OVER.pressAndStop(debuggee);

    assertThat(Probe.location(debuggee).address() - before).isIn(4L, 8L);
  }

  @Test
  void stepsFromEveryRow() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("entry");
    ViewTree view = ViewTree.debugView();
    for (String row : List.of("[AMD GPU Application]", "GPU 1", "Dispatch 1", "(host process)")) {
      view.select(row);
      assertThat(RunMenu.STEP_OVER.pressAndStop(debuggee).cause()).isEqualTo(Stop.Cause.STEP);
      view.awaitSelection(Probe.location(debuggee) + " 0x");
    }
  }

  @Test
  void keepsASecondPressThatComesDuringAStep() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("loaded");
    var services = new Services(debuggee);

    services.ask(
        IRunControl.class,
        (control, done) -> {
          control.step(services.program(), StepType.STEP_OVER, new ImmediateRequestMonitor());
          control.step(services.program(), StepType.STEP_OVER, done);
        });

    debuggee.awaitStop(3);
    SourceEditor.awaitPointerAt("@store");
  }

  @Test
  void runsToALinePastBreakpoints() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("entry");
    Probe.breakAt("call");
    IRunToLine target =
        Adapters.adapt(
            Ui.call(() -> DebugUITools.getDebugContext().getAdapter(ISuspendResume.class)),
            IRunToLine.class);

    target.runToLine(Probe.SOURCE.toString(), Probe.line("store"), true);

    debuggee.awaitStop(2);
    SourceEditor.awaitPointerAt("@store");
  }

  @Test
  void refusesToRunToHostCode() throws CoreException {
    Debuggee debuggee = Probe.stoppedAt("entry");
    var services = new Services(debuggee);

    assertThatThrownBy(
            () ->
                services.ask(
                    IRunControl2.class,
                    (control, done) ->
                        control.runToLine(services.program(), "/other.cpp", 3, false, done)))
        .hasMessageContaining("other.cpp");

    assertThat(debuggee.session().state()).isEqualTo(GpuSession.State.STOPPED);
  }

  @Test
  void suspendsAndResumesWithNoWaveResident() throws CoreException {
    Debuggee debuggee = Probe.debug("wait");
    ViewTree view = ViewTree.debugView();
    debuggee.awaitOutput("waiting");
    view.awaitSelection("(Running)");

    RunMenu.SUSPEND.pressAndStop(debuggee);
    view.awaitSelection("(Suspended in host code; no wave is resident)");
    assertThat(canStep(debuggee, StepType.STEP_OVER)).isFalse();

    RunMenu.RESUME.press();
    view.awaitSelection("(Running)");
    RunMenu.TERMINATE.press();
    assertThat(debuggee.awaitExit()).isNotZero();
    view.awaitRow("<terminated");
  }

  @Test
  void stopsOnKernelEntry() throws CoreException {
    ILaunchConfigurationWorkingCopy configuration = Probe.configure("");
    configuration.setAttribute(LaunchAttributes.STOP_ON_KERNEL_ENTRY, true);

    assertThat(Debuggee.debug(configuration).awaitStop(1).cause())
        .isEqualTo(Stop.Cause.KERNEL_ENTRY);
    SourceEditor.awaitPointerAt("@entry");
  }

  private static boolean canStep(Debuggee debuggee, StepType type) {
    var services = new Services(debuggee);
    return services.<IRunControl, Boolean>ask(
        IRunControl.class, (control, done) -> control.canStep(services.program(), type, done));
  }
}
