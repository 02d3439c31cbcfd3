package org.lanescope.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.TargetChoice;
import org.lanescope.core.TargetOptions;
import picocli.CommandLine.Option;

/** The options that choose between the GPU and the simulator, and set the GPU up. */
final class GpuOptions {
  @Option(
      names = "--target",
      paramLabel = "TARGET",
      description =
          "Where kernels run: gpu or simulator. The default is the GPU if there is one, unless"
              + " --arch or --resident-waves is given.")
  private @Nullable String target;

  @Option(
      names = "--attach",
      paramLabel = "PID",
      description = "Debug a process that runs on a real GPU. It runs on when you quit.")
  private @Nullable Long pid;

  @Option(
      names = "--precise-memory",
      description = "Stop a real GPU's waves right at a memory fault or a watchpoint.")
  private boolean preciseMemory;

  @Option(
      names = "--precise-alu-exceptions",
      description = "Stop a real GPU's waves right at an arithmetic exception.")
  private boolean preciseAlu;

  Optional<Long> pid() {
    return Optional.ofNullable(pid);
  }

  TargetOptions toOptions(ProgramOptions program, boolean checks) {
    TargetChoice usual =
        checks || program.describesSimulator() ? TargetChoice.SIMULATOR : TargetChoice.AUTOMATIC;
    TargetChoice choice = target == null ? usual : TargetChoice.named(target);
    if (checks && choice == TargetChoice.GPU) {
      throw new LanescopeException(
          "Only the simulator has checks. Leave out --check or --target gpu.");
    }
    if (pid != null && choice == TargetChoice.SIMULATOR) {
      throw new LanescopeException("--attach is for real GPUs. Leave out the simulator's options.");
    }
    return new TargetOptions(choice, null, preciseMemory, preciseAlu);
  }
}
