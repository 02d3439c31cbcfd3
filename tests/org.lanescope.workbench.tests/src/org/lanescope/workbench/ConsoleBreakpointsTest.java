package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.cdt.debug.core.model.ICAddressBreakpoint;
import org.eclipse.cdt.debug.core.model.ICBreakpoint;
import org.eclipse.cdt.debug.core.model.ICDynamicPrintf;
import org.eclipse.cdt.debug.core.model.ICLineBreakpoint;
import org.eclipse.cdt.debug.core.model.ICWatchpoint;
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
    awaitSetInEngine(debuggee, "item == 70", false);
  }

  @Test
  void watchpointsAddressesAndPrintfsAreListedToo() throws CoreException {
    Probe.showPerspective();
    Debuggee debuggee = Probe.stoppedAt("loaded");
    type(debuggee, "dprintf " + Probe.place("call") + " work-item 5,\"got %d\", value");
    var printf = (ICDynamicPrintf) awaitListed(1).getFirst();
    assertThat(printf.getPrintfString()).isEqualTo("\"got %d\", value");
    printf.setPrintfString("\"twice %d\", 2 * value");
    awaitSetInEngine(debuggee, "twice", true);

    type(debuggee, "break *0x7000");
    var address = (ICAddressBreakpoint) awaitListed(2).getLast();
    assertThat(Long.decode(address.getAddress())).isEqualTo(0x7000);
    address.delete();
    awaitSetInEngine(debuggee, "0x7000", false);

    type(debuggee, "watch out[7]");
    var watchpoint = (ICWatchpoint) awaitListed(2).getLast();
    assertThat(watchpoint.getExpression()).isEqualTo("out[7]");
    assertThat(watchpoint.isWriteType() && !watchpoint.isReadType()).isTrue();
    type(debuggee, "disable 5");
    Ui.waitUntil("it to be disabled", () -> !watchpoint.isEnabled());
    type(debuggee, "enable 5");
    Ui.waitUntil("it to be enabled", watchpoint::isEnabled);

    debuggee.resume();
    assertThat(debuggee.awaitStop(2).breakpoints()).containsExactly(5);
    debuggee.awaitOutput("twice 2010");
    debuggee.awaitOutput("old value 0, new value 3021");
  }

  private static void awaitSetInEngine(Debuggee debuggee, String words, boolean set) {
    Ui.waitUntil(
        "the engine to " + (set ? "have " : "lose ") + words,
        () -> type(debuggee, "info breakpoints").contains(words) == set);
  }

  private List<IBreakpoint> awaitListed(int count) {
    return Ui.waitFor(
        count + " breakpoints",
        () -> Stream.of(manager.getBreakpoints()).filter(ICBreakpoint.class::isInstance).toList(),
        listed -> listed.size() == count);
  }

  private static String type(Debuggee debuggee, String command) {
    return Ui.await(
            debuggee
                .session()
                .engine()
                .command(new ValueRequests.CommandLine(debuggee.focus().focus(), command)))
        .text();
  }
}
