package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.cdt.debug.core.model.ICLineBreakpoint;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IBreakpointManager;
import org.eclipse.debug.core.model.IBreakpoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.Focus;
import org.lanescope.core.Stop;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.ValueRequests;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Ui;

/** The console and the Breakpoints view work on one set of breakpoints. */
@ExtendWith(CleanWorkbench.class)
class ConsoleBreakpointsTest {
  private final IBreakpointManager manager = DebugPlugin.getDefault().getBreakpointManager();

  @Test
  void theViewFollowsTheConsoleAndTheOtherWayRound() throws CoreException {
    Probe.showPerspective();
    Debuggee debuggee = Probe.stoppedAt("loaded");
    type(debuggee, "break " + Probe.place("store") + " workgroup 1 if item == 3");
    var listed = (ICLineBreakpoint) awaitListed(1).getFirst();
    assertThat(Path.of(listed.getSourceHandle())).isEqualTo(Probe.SOURCE);
    assertThat(listed.getLineNumber()).isEqualTo(Probe.line("store"));

    type(debuggee, "disable 2");
    Ui.waitUntil("it to be disabled", () -> !listed.isEnabled());
    type(debuggee, "condition 2 item == 70");
    type(debuggee, "enable 2");
    Ui.waitUntil("it to be enabled", listed::isEnabled);
    assertThat(listed.getCondition()).isEqualTo("item == 70");

    type(debuggee, "break triple");
    awaitListed(2);
    type(debuggee, "delete 3");
    assertThat(awaitListed(1)).containsExactly(listed);

    debuggee.resume();
    Stop stop = debuggee.awaitStop(2);
    assertThat(stop.breakpoints()).containsExactly(2);
    assertThat(stop.focus()).isEqualTo(new Focus(new WaveId(4), 6, 0));
    listed.delete();
    Ui.waitUntil(
        "the engine to lose it", () -> !type(debuggee, "info breakpoints").contains("item == 70"));
  }

  private List<IBreakpoint> awaitListed(int count) {
    return Ui.waitFor(
        count + " breakpoints",
        () ->
            Stream.of(manager.getBreakpoints()).filter(ICLineBreakpoint.class::isInstance).toList(),
        listed -> listed.size() == count);
  }

  private static String type(Debuggee debuggee, String command) {
    return Ui.await(
            debuggee.session().engine().command(new ValueRequests.CommandLine(null, command)))
        .text();
  }
}
