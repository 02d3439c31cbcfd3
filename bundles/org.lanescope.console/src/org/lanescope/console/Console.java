package org.lanescope.console;

import java.util.List;
import java.util.Optional;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.Completions;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Stop;
import org.lanescope.debugger.Debugger;

/** Executes lines of commands against a debugger. The front end passes on the debugger's stops. */
public final class Console {
  private final Session session;
  private final CommandTable commands = new CommandTable();
  private final Displays displays;

  public Console(Debugger debugger, ConsoleHost host, Sources sources) {
    session = new Session(debugger, sources);
    RunCommands forward = new RunCommands(session, host);
    commands.addAll(forward.commands());
    commands.addAll(new ReverseCommands(session, forward).commands());
    commands.addAll(new BreakpointCommands(session).commands());
    commands.addAll(new CheckCommands(session).commands());
    commands.addAll(new SchedulingCommands(session).commands());
    commands.addAll(List.of(session.names().command()));
    commands.addAll(new FocusCommands(session).commands());
    commands.addAll(new InfoCommands(session).commands());
    commands.addAll(new LdsCommands(session).commands());
    commands.addAll(new GroupCommands(session).commands());
    commands.addAll(new DataCommands(session).commands());
    commands.addAll(new VariableCommands(session).commands());
    commands.addAll(new ApplyCommands(session, commands).commands());
    commands.addAll(new SummaryCommands(session).commands());
    displays = new Displays(session);
    commands.addAll(displays.commands());
    commands.addAll(new CodeCommands(session).commands());
    commands.addAll(new FileCommands(session).commands());
    commands.addAll(new HardwareCommands(session).commands());
    commands.addAll(new CrashCommands(session).commands());
    commands.addAll(new HelpCommands(commands, host).commands());
  }

  /** Throws {@link LanescopeException} if the command fails. */
  public Reply execute(String line) {
    CommandTable.Invocation invocation = commands.find(line);
    Optional<String> readOnly = session.debugger().readOnlyKind();
    if (readOnly.isPresent() && invocation.command().effect() != Command.Effect.NONE) {
      throw new LanescopeException(
          "\"%s\" needs a program that runs, and this is %s.%s"
              .formatted(
                  invocation.command().name(),
                  readOnly.get(),
                  ReverseCommands.cureFor(invocation.command())));
    }
    Reply reply = invocation.run();
    return invocation.command().effect() == Command.Effect.RUNS ? displays.after(reply) : reply;
  }

  /** Whether an empty line should repeat this one, as it does after a step. */
  public boolean repeats(String line) {
    try {
      Command command = commands.find(line).command();
      return command.effect() == Command.Effect.RUNS
          && !List.of("run", "start", "advance").contains(command.name());
    } catch (LanescopeException _) {
      return false;
    }
  }

  /** Whether the line starts with a command. */
  public boolean knows(String line) {
    try {
      commands.find(line);
      return true;
    } catch (LanescopeException _) {
      return false;
    }
  }

  /** Whether a line that has just run may have assigned, so that views should read again. */
  public boolean mayHaveEdited(String line) {
    Debugger debugger = session.debugger();
    return debugger.isAlive() && !debugger.isRunning() && line.matches("(?s).*[^=!]=[^=].*");
  }

  /** What could finish the word with which the line ends. */
  public Completions complete(String line) {
    return new Completion(session, commands).of(line);
  }

  public void stopped(Stop stop) {
    session.stopped(stop);
  }

  public void exited(ProgramExit exit) {
    session.exited(exit);
  }

  public Optional<Focus> focus() {
    return session.focusIfAny();
  }

  /** Moves the focus, for a front end that has its own selection. */
  public void focusOn(Focus focus) {
    session.focusOn(focus);
  }

  /** The line that tells of a breakpoint's addresses, or of why it has none. */
  public static String describe(Breakpoint breakpoint) {
    return BreakpointText.describe(breakpoint);
  }
}
