package org.lanescope.console;

import java.util.List;
import java.util.Optional;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Stop;
import org.lanescope.debugger.Debugger;

/** Executes lines of commands against a debugger. The front end passes on the debugger's stops. */
public final class Console {
  private final Session session;
  private final CommandTable commands = new CommandTable();

  public Console(Debugger debugger, ConsoleHost host, Sources sources) {
    session = new Session(debugger, sources);
    commands.addAll(new RunCommands(session, host).commands());
    commands.addAll(new BreakpointCommands(session).commands());
    commands.addAll(new SchedulingCommands(session).commands());
    commands.addAll(new FocusCommands(session, commands).commands());
    commands.addAll(new InfoCommands(session).commands());
    commands.addAll(new DataCommands(session).commands());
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
          "\"%s\" needs a program that runs, and this is %s."
              .formatted(invocation.command().name(), readOnly.get()));
    }
    return invocation.run();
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

  /** The names of all commands, for completion. */
  public List<String> commandNames() {
    return commands.all().stream().map(Command::name).toList();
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
