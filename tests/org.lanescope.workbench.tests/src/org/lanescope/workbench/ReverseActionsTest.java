package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.cdt.debug.core.model.ISteppingModeTarget;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.handlers.RadioState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.Stop;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;

/** CDT's own reverse actions, on the example. */
@ExtendWith(CleanWorkbench.class)
class ReverseActionsTest {
  private static final String TOGGLE = "org.eclipse.cdt.debug.ui.command.reverseToggle";
  private static final String STEP_BACK = "Reverse Step Over";

  @Test
  void theyUndoStepsAndGoWithTheRecording() throws CoreException {
    try (Example example = Example.open()) {
      Debuggee debuggee = example.press(ILaunchManager.DEBUG_MODE);
      debuggee.awaitStop(1);
      SourceEditor.awaitPointerAt("// The breakpoint");
      go(debuggee, RunMenu.STEP_OVER, "int sum");
      go(debuggee, RunMenu.STEP_OVER, "half_of(sum)");
      go(debuggee, RunMenu.STEP_INTO, "int halved");
      go(debuggee, RunMenu.STEP_OVER, "return halved");
      go(debuggee, RunMenu.REVERSE_STEP_INTO, "int halved");
      go(debuggee, RunMenu.UNCALL, "half_of(sum)");
      stepBackByInstruction(debuggee);
      go(debuggee, RunMenu.REVERSE_RESUME, "// The breakpoint");
      assertThat(debuggee.stop().cause()).isEqualTo(Stop.Cause.BREAKPOINT);

      Ui.waitUntil("the button", () -> buttons().anyMatch(ToolItem::isEnabled));
      Ui.run(() -> buttons().findFirst().orElseThrow().notifyListeners(SWT.Selection, new Event()));
      SourceEditor.awaitPointerAt("if (item % 2 == 1)");

      toggle("TraceOff");
      Ui.waitUntil("the buttons to go", () -> buttons().findAny().isEmpty());
      assertThat(Ui.await(debuggee.session().engine().history()).budget()).isZero();
      toggle("UseSoftTrace");
      Ui.waitUntil("the buttons to come back", () -> buttons().findAny().isPresent());
      assertThat(Ui.await(debuggee.session().engine().history()).budget()).isPositive();
    }
  }

  private static void stepBackByInstruction(Debuggee debuggee) {
    stepByInstruction(true);
    long before = pc(debuggee);
    RunMenu.REVERSE_STEP_OVER.pressAndStop(debuggee);
    assertThat(before - pc(debuggee)).isIn(4L, 8L);
    stepByInstruction(false);
  }

  private static void stepByInstruction(boolean on) {
    Ui.waitUntil(
        "a selection",
        () -> {
          var selected = DebugUITools.getDebugContext();
          if (selected != null) {
            selected.getAdapter(ISteppingModeTarget.class).enableInstructionStepping(on);
          }
          return selected != null;
        });
  }

  private static long pc(Debuggee debuggee) {
    return debuggee.focus().detail().wave().pc().require("The pc");
  }

  private static void go(Debuggee debuggee, RunMenu command, String line) {
    command.pressAndStop(debuggee);
    SourceEditor.awaitPointerAt(line);
  }

  private static void toggle(String state) {
    Command command = Ui.window().getService(ICommandService.class).getCommand(TOGGLE);
    Ui.waitUntil(
        "the toggle",
        () -> {
          boolean enabled = command.isEnabled();
          if (enabled) {
            Ui.window()
                .getService(IHandlerService.class)
                .executeCommand(
                    ParameterizedCommand.generateCommand(
                        command, Map.of(RadioState.PARAMETER_ID, state)),
                    null);
          }
          return enabled;
        });
  }

  private static Stream<ToolItem> buttons() {
    return Ui.widgets(Ui.window().getShell(), ToolBar.class).stream()
        .filter(ToolBar::isVisible)
        .flatMap(bar -> Stream.of(bar.getItems()))
        .filter(item -> String.valueOf(item.getToolTipText()).startsWith(STEP_BACK));
  }
}
