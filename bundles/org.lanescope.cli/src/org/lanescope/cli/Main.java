package org.lanescope.cli;

import java.util.List;
import java.util.stream.Stream;
import org.lanescope.core.LanescopeException;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The {@code lanescope} command. */
@CommandLine.Command(
    name = "lanescope",
    description = "Runs and debugs HIP programs for AMD GPUs, on the GPU or on a simulator.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      RunCommand.class,
      DebugCommand.class,
      ReportCommand.class,
      CompareCommand.class,
      CaptureCommand.class,
      DoctorCommand.class,
      KernelsCommand.class,
      DisassembleCommand.class,
      DapCommand.class,
      HelpCommand.class
    },
    footer = {"", "Example:", "  lanescope debug -ex 'break reduce.hip:12' -ex run ./reduce"})
public final class Main {
  private static final int FAILED = 1;
  private static final int BAD_USAGE = 2;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show this help.")
  private boolean help;

  private Main() {}

  public static void main(String[] arguments) {
    // The IDE waits for this start, and building picocli's model would take a third of it.
    System.exit(List.of(arguments).equals(List.of("dap")) ? serveDap() : execute(arguments));
  }

  private static int serveDap() {
    try {
      return new DapCommand().call();
    } catch (RuntimeException e) {
      return fail(e);
    }
  }

  private static int execute(String[] arguments) {
    CommandLine line =
        new CommandLine(new Main())
            .setExpandAtFiles(false)
            .setPosixClusteredShortOptionsAllowed(false)
            .setUsageHelpAutoWidth(true)
            .setExecutionExceptionHandler((failure, _, _) -> fail(failure))
            .setParameterExceptionHandler((failure, _) -> misused(failure));
    // What follows the program is the program's own.
    Stream.of("run", "debug", "capture")
        .map(line.getSubcommands()::get)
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
