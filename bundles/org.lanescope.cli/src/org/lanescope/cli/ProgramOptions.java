package org.lanescope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.console.Sources;
import org.lanescope.core.Architecture;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.SimulatedGpus;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The options that say which program to start, and on what. */
final class ProgramOptions {
  private static final int MAX_RESIDENT_WAVES = SimulatedGpus.MAX_RESIDENT_WAVES;

  @Option(
      names = "--arch",
      paramLabel = "A",
      description =
          "The GPU to simulate, such as gfx90a. The default is one that the program holds.")
  private @Nullable String architecture;

  @Option(
      names = "--resident-waves",
      paramLabel = "N",
      description = "The most waves that run at once. A whole workgroup always fits.")
  private @Nullable Integer residentWaves;

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "PROGRAM",
      description =
          "A HIP executable, a script that starts one, or with --block a file of kernels.")
  private String program = "";

  @Parameters(index = "1..*", paramLabel = "ARG", description = "Its arguments.")
  private List<String> arguments = new ArrayList<>();

  @Mixin private KernelOptions kernel = new KernelOptions();

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Nullable Path path() {
    return program.isEmpty() ? null : Path.of(program);
  }

  /** Only a recording can do without one. */
  void requireProgram() {
    if (program.isEmpty()) {
      throw new ParameterException(
          Objects.requireNonNull(command).commandLine(), "Missing required parameter: 'PROGRAM'");
    }
  }

  /** Whether an option was given that only the simulator has. */
  boolean describesSimulator() {
    return architecture != null || residentWaves != null;
  }

  List<Path> sourceDirectories() {
    return Sources.directoriesFor(workingDirectory(), program);
  }

  void useProgram(String other) {
    program = other;
  }

  void useArguments(List<String> others) {
    arguments = others;
  }

  ProgramLaunch toLaunch(ProgramStreams streams) {
    if (residentWaves != null && (residentWaves < 1 || residentWaves > MAX_RESIDENT_WAVES)) {
      throw new LanescopeException(
          "--resident-waves takes a number from 1 to "
              + MAX_RESIDENT_WAVES
              + ", not "
              + residentWaves
              + ".");
    }
    return new ProgramLaunch(
            Stream.concat(Stream.of(program), arguments.stream()).toList(),
            workingDirectory(),
            System.getenv(),
            architecture == null ? null : Architecture.ofTargetId(architecture),
            Objects.requireNonNullElse(residentWaves, 0),
            streams)
        .withKernel(kernel.isGiven() ? kernel.toRun(program, arguments) : null);
  }

  private static Path workingDirectory() {
    return Path.of("").toAbsolutePath();
  }
}
