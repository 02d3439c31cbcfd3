package org.lanescope.server.dap;

import java.io.OutputStream;
import java.util.function.Supplier;
import org.eclipse.lsp4j.debug.BreakpointEventArguments;
import org.eclipse.lsp4j.debug.BreakpointEventArgumentsReason;
import org.eclipse.lsp4j.debug.ContinuedEventArguments;
import org.eclipse.lsp4j.debug.ExitedEventArguments;
import org.eclipse.lsp4j.debug.InvalidatedEventArguments;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.OutputEventArgumentsCategory;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.StoppedEventArgumentsReason;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.Finding;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.Stop;
import org.lanescope.server.session.ChunkStream;

/** Sends standard DAP's events. */
final class DapEvents {
  private final Supplier<IDebugProtocolClient> client;

  DapEvents(Supplier<IDebugProtocolClient> client) {
    this.client = client;
  }

  ProgramStreams streams() {
    return new ProgramStreams.Piped(
        stream(OutputEventArgumentsCategory.STDOUT), stream(OutputEventArgumentsCategory.STDERR));
  }

  private OutputStream stream(String category) {
    TextChunks text = new TextChunks();
    return new ChunkStream(bytes -> output(category, text.decode(bytes)));
  }

  void initialized() {
    client.get().initialized();
  }

  void continued(int thread) {
    ContinuedEventArguments event = new ContinuedEventArguments();
    event.setThreadId(thread);
    event.setAllThreadsContinued(true);
    client.get().continued(event);
  }

  void stopped(Stop stop) {
    StoppedEventArguments event = new StoppedEventArguments();
    event.setReason(
        switch (stop.cause()) {
          case BREAKPOINT -> StoppedEventArgumentsReason.BREAKPOINT;
          case WATCHPOINT -> StoppedEventArgumentsReason.DATA_BREAKPOINT;
          case LAST_WRITE, LANE_MASKED -> StoppedEventArgumentsReason.GOTO;
          case KERNEL_ENTRY, HISTORY_START -> StoppedEventArgumentsReason.ENTRY;
          case STEP, WAVE_ENDED -> StoppedEventArgumentsReason.STEP;
          case SUSPENDED -> StoppedEventArgumentsReason.PAUSE;
          case EXCEPTION, FINDING -> StoppedEventArgumentsReason.EXCEPTION;
        });
    event.setDescription(stop.description());
    Finding finding = stop.finding();
    event.setText(finding == null ? stop.description() : finding.explanation());
    event.setThreadId(DapFrames.threadOf(stop.focus()));
    event.setAllThreadsStopped(!stop.othersRun());
    event.setHitBreakpointIds(stop.breakpoints().toArray(Integer[]::new));
    client.get().stopped(event);
  }

  void breakpointChanged(Breakpoint breakpoint) {
    BreakpointEventArguments event = new BreakpointEventArguments();
    event.setReason(BreakpointEventArgumentsReason.CHANGED);
    event.setBreakpoint(DapBreakpoints.describe(breakpoint));
    client.get().breakpoint(event);
  }

  void invalidated() {
    client.get().invalidated(new InvalidatedEventArguments());
  }

  void notice(String message) {
    output(OutputEventArgumentsCategory.CONSOLE, message + "\n");
  }

  void exited(ProgramExit exit) {
    if (exit.explanation() != null) {
      notice(exit.explanation());
    }
    ExitedEventArguments event = new ExitedEventArguments();
    event.setExitCode(exit.status());
    client.get().exited(event);
    client.get().terminated(new TerminatedEventArguments());
  }

  private void output(String category, String text) {
    OutputEventArguments event = new OutputEventArguments();
    event.setCategory(category);
    event.setOutput(text);
    client.get().output(event);
  }
}
