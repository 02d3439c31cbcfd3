package org.lanescope.cli;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.lanescope.core.LanescopeException;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The {@code lanescope} command. */
@CommandLine.Command(
    name = "lanescope",
    version = "lanescope 0.1.0",
    description = "Runs and debugs HIP programs for AMD GPUs, on the GPU or on a simulator.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {"", "Example:", "  lanescope debug -ex 'break reduce.hip:12' -ex run ./reduce"})
public final class Main {
  private static final int FAILED = 1;
  private static final int BAD_USAGE = 2;
  private static final List<Class<?>> COMMANDS =
      List.of(
          RunCommand.class,
          DebugCommand.class,
          ReportCommand.class,
          CompareCommand.class,
          CaptureCommand.class,
          DoctorCommand.class,
          KernelsCommand.class,
          DisassembleCommand.class,
          DapCommand.class,
          HelpCommand.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show this help.")
  private boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  private boolean version;

  private Main() {}

  public static void main(String[] arguments) {
    List<String> words = List.of(arguments);
    // Building picocli's model takes longer than a small program does, and these need no parser.
    if (words.equals(List.of("dap"))) {
      System.exit(call(() -> new DapCommand().call()));
    } else if (String.join(" ", words).matches("serve [1-9]\\d{0,8}")) {
      System.exit(call(() -> ServeCommand.call(Duration.ofSeconds(Long.parseLong(words.get(1))))));
    } else if (words.size() > 1 && words.get(0).equals("run") && words.get(1).matches("[^-].*")) {
      System.exit(call(() -> RunCommand.of(words.subList(1, words.size())).call()));
    } else {
      System.exit(execute(arguments));
    }
  }

  private static int call(IntSupplier command) {
    try {
      return command.getAsInt();
    } catch (RuntimeException e) {
      return fail(e);
    }
  }

  /** Each command's model costs start-up time, so one that is named is built alone. */
  private static CommandLine withCommands(String first) {
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(type -> type != HelpCommand.class)
            .filter(type -> type.getAnnotation(CommandLine.Command.class).name().equals(first))
            .toList();
    CommandLine line = new CommandLine(new Main());
    (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
    return line;
  }

  private static int execute(String[] arguments) {
    CommandLine line =
        withCommands(arguments.length == 0 ? "" : arguments[0])
            .setExpandAtFiles(false)
            .setPosixClusteredShortOptionsAllowed(false)
            .setUsageHelpAutoWidth(true)
            .setExecutionExceptionHandler((failure, _, _) -> fail(failure))
            .setParameterExceptionHandler((failure, _) -> misused(failure));
    // What follows the program is the program's own.
    Stream.of("run", "debug", "capture")
        .map(line.getSubcommands()::get)
        .filter(Objects::nonNull)
        .forEach(command -> command.setStopAtPositional(true));
    return line.execute(arguments);
  }

  private static int misused(CommandLine.ParameterException failure) {
    System.err.println("lanescope: " + failure.getMessage());
    System.err.println(
        "See \"" + failure.getCommandLine().getCommandSpec().qualifiedName() + " --help\".");
    return BAD_USAGE;
  }

  private static int fail(Exception failure) {
    System.err.println(
        "lanescope: "
            + (failure instanceof LanescopeException
                ? failure.getMessage()
                : "internal error: " + failure));
    return FAILED;
  }
}
