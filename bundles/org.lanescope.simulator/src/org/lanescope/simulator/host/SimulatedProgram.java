package org.lanescope.simulator.host;

import java.io.OutputStream;
import java.util.Optional;
import java.util.function.Function;
import org.lanescope.codeobject.ProgramFile;
import org.lanescope.core.HostDebugging;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.TracedProcess;
import org.lanescope.simulator.SimulatedTarget;

/** A HIP program that runs on this machine, with its kernels on the simulator. */
public final class SimulatedProgram implements Program {
  private final HostProcess process;
  private final SimulatedTarget target;

  private SimulatedProgram(HostProcess process, SimulatedTarget target) {
    this.process = process;
    this.target = target;
  }

  /**
   * Starts the program. It runs up to its first HIP call, and waits there for the target to be
   * resumed.
   *
   * @throws LanescopeException if it cannot be started, or holds no code that the simulator runs
   */
  public static SimulatedProgram start(ProgramLaunch launch) {
    ProgramFile file = ProgramFile.find(launch);
    return start(launch, file, folder -> HostProcess.start(file.path(), launch, folder));
  }

  /** Starts the program through a tracer, which holds it for GDB. */
  public static SimulatedProgram startTraced(
      ProgramLaunch launch, Function<ProgramLaunch, TracedProcess> tracer) {
    return start(
        launch,
        ProgramFile.find(launch),
        folder -> HostProcess.startTraced(launch, folder, tracer));
  }

  private static SimulatedProgram start(
      ProgramLaunch launch, ProgramFile file, ProcessHost.Starter starter) {
    Gpu gpu = new Gpu(launch.architecture());
    gpu.prepareFor(file.path().toString(), file.architectures());
    ProcessHost host = ProcessHost.start(file.path(), starter, gpu);
    return new SimulatedProgram(host.process(), new SimulatedTarget(host, launch.residentWaves()));
  }

  @Override
  public SimulatedTarget target() {
    return target;
  }

  @Override
  public long pid() {
    return process.pid();
  }

  @Override
  public Optional<HostDebugging> hostDebugging() {
    return process.debugging();
  }

  @Override
  public OutputStream input() {
    return process.input();
  }
}
