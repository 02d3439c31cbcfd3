package org.lanescope.simulator.alone;

import java.io.OutputStream;
import org.lanescope.core.KernelRun;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.simulator.SimulatedTarget;

/** A kernel that runs on the simulator with no host program, and so in no process. */
public record LoneKernel(SimulatedTarget target) implements Program {
  /**
   * Prepares the launch, which waits for the target to be resumed.
   *
   * @throws LanescopeException if the file does not compile, or the arguments do not fit the kernel
   */
  public static LoneKernel start(KernelRun run, ProgramLaunch launch) {
    KernelFile file =
        KernelFile.open(
            run.source(),
            new KernelFile.Setting(
                launch.directory(), launch.environment(), launch.architecture()));
    KernelFile.Found found = file.find(run.kernel());
    KernelCall call = new KernelCall(run, found.kernel(), launch.directory());
    ProgramStreams.Piped streams =
        launch.streams() instanceof ProgramStreams.Piped piped
            ? piped
            : new ProgramStreams.Piped(System.out, System.err);
    return new LoneKernel(
        new SimulatedTarget(
            new KernelHost(file.architecture(), found.code(), call, streams),
            launch.residentWaves()));
  }

  @Override
  public long pid() {
    return NO_PROCESS;
  }

  @Override
  public OutputStream input() {
    return OutputStream.nullOutputStream();
  }
}
