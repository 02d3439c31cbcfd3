package org.lanescope.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CheckKind;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.Simulating;
import org.lanescope.core.TargetEvent;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code lanescope run}. */
@Command(
    name = "run",
    description = "Run a HIP program on the simulator, and exit with its status.",
    footer = {
      "",
      "Example:",
      "  lanescope run --arch gfx1030 ./reduce --size 1024",
      "  lanescope run --check all --findings findings.json ./reduce"
    })
final class RunCommand implements Callable<Integer> {
  @Mixin private ProgramOptions program = new ProgramOptions();
  @Mixin private CheckOption checks = new CheckOption();

  @Option(
      names = "--findings",
      paramLabel = "FILE",
      description = "Write what the checks found as JSON. Without --check, all of them run.")
  private @Nullable Path findings;

  /** For a program and its arguments, with no options. */
  static RunCommand of(List<String> command) {
    RunCommand run = new RunCommand();
    run.program.useProgram(command.getFirst());
    run.program.useArguments(command.subList(1, command.size()));
    return run;
  }

  @Override
  public Integer call() {
    program.requireProgram();
    Set<CheckKind> kinds = checks.kinds();
    if (kinds.isEmpty() && findings == null) {
      return runPlainly();
    }
    return new CheckedRun(findings)
        .run(
            Backends.standard(null),
            program.toLaunch(new ProgramStreams.Inherited()),
            kinds.isEmpty() ? CheckKind.all() : kinds);
  }

  private int runPlainly() {
    try (ControlledTarget target =
        Backends.standard(null)
            .starter()
            .apply(program.toLaunch(new ProgramStreams.Inherited()))
            .target()) {
      if (target instanceof Simulating simulator) {
        simulator.useAllCores();
        simulator.reportProgressTo(new ProgressLine());
      }
      target.resumeAll();
      while (true) {
        switch (target.advance().orElse(null)) {
          case TargetEvent.Exited(ProgramExit exit) -> {
            Optional.ofNullable(exit.explanation()).ifPresent(RunCommand::tell);
            return exit.status();
          }
          case TargetEvent.Notice(String message) -> tell(message);
          case TargetEvent.WaveStopped _ -> target.resumeAll();
          case null, default -> {}
        }
      }
    }
  }

  private static void tell(String message) {
    System.err.println("lanescope: " + message);
  }
}
