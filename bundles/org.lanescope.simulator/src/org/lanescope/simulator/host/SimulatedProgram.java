package org.lanescope.simulator.host;

import java.io.OutputStream;
import org.lanescope.codeobject.ProgramFile;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramLaunch;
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
    Gpu gpu = new Gpu(launch.architecture());
    gpu.prepareFor(file.path().toString(), file.architectures());
    ProcessHost host = ProcessHost.start(file.path(), launch, gpu);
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
  public OutputStream input() {
    return process.input();
  }
}
