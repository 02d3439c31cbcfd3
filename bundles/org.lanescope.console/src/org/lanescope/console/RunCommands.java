package org.lanescope.console;

import java.util.List;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.StepKind;
import org.lanescope.core.Stop;

/** The commands that let the program run. */
final class RunCommands {
  private final Session session;
  private final ConsoleHost host;

  RunCommands(Session session, ConsoleHost host) {
    this.session = session;
    this.host = host;
  }

  List<Command> commands() {
    return List.of(
        Command.of(
                "run [ARG...]",
                "Start the program, or start it again. Arguments replace those on the command"
                    + " line.",
                "run --size 64",
                this::run)
            .alias("r")
            .running(),
        Command.of(
                "start [ARG...]",
                "Run, and stop on entering the first kernel.",
                "start",
                this::start)
            .running(),
        Command.of(
                "continue",
                "Resume every wave, until a breakpoint, a fault or the end. Ctrl-C suspends.",
                this::resume)
            .alias("c")
            .running(),
        stepping(
                "step",
                StepKind.INTO,
                "Step the focused wave to the next line, entering calls. The other waves are held.")
            .alias("s"),
        stepping("next", StepKind.OVER, "Step the focused wave to the next line, over calls.")
            .alias("n"),
        stepping("stepi", StepKind.INSTRUCTION, "Step the focused wave by one instruction.")
            .alias("si"),
        stepping(
                "nexti",
                StepKind.INSTRUCTION_OVER,
                "Step by one instruction, or over the whole of a call.")
            .alias("ni"),
        Command.of(
                "finish",
                "Run the focused wave until the focused frame returns.",
                () -> step(StepKind.RETURN, 1))
            .running(),
        Command.of("kill", "End the program and every process that it started.", this::kill)
            .controlling(),
        Command.of(
            "info program",
            "Tell why the program stopped, and put the focus back there.",
            this::lastStop));
  }

  private Command stepping(String name, StepKind kind, String summary) {
    return Command.of(
            name + " [COUNT]", summary, name + " 3", count -> step(kind, Arguments.count(count)))
        .running();
  }

  private Reply run(String arguments) {
    host.startProgram(Arguments.words(arguments));
    return resume();
  }

  private Reply start(String arguments) {
    host.startProgram(Arguments.words(arguments));
    session.debugger().breakpoints().add(new BreakpointSite.AtKernelEntry(), true);
    return resume();
  }

  private Reply resume() {
    session.execution().resume();
    host.awaitStop();
    return outcome(false);
  }

  private Reply step(StepKind kind, int count) {
    for (int done = 0; done < count; done++) {
      session.execution().step(session.focus(), kind);
      host.awaitStop();
      if (session.debugger().isRunning()
          || session.lastStop().filter(stop -> stop.cause() == Stop.Cause.STEP).isEmpty()) {
        break;
      }
    }
    return outcome(kind == StepKind.INSTRUCTION || kind == StepKind.INSTRUCTION_OVER);
  }

  private Reply lastStop() {
    session.requireProgram();
    session.lastStop().map(Stop::focus).ifPresent(session::focusOn);
    return outcome(false);
  }

  private Reply kill() {
    session.requireProgram();
    session.debugger().kill();
    return outcome(false);
  }

  private Reply outcome(boolean byInstruction) {
    if (session.debugger().isRunning()) {
      return Reply.NOTHING;
    }
    StopReport report = new StopReport(session);
    return session
        .lastExit()
        .map(StopReport::of)
        .or(() -> session.lastStop().map(stop -> report.of(stop, byInstruction)))
        .orElse(Reply.NOTHING);
  }
}
