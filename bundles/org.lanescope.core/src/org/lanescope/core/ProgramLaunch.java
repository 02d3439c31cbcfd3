package org.lanescope.core;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to start a program.
 *
 * @param command the program and its arguments; no shell reads them
 * @param environment the whole environment
 * @param architecture null for one that the program holds
 * @param residentWaves the most waves that run at once, or 0 for the default; a workgroup always
 *     fits
 * @param kernel null, unless the simulator is to run that alone in place of the command
 * @param debugsHost whether the host code is held for a GDB: see {@link HostDebugging}
 */
public record ProgramLaunch(
    List<String> command,
    Path directory,
    Map<String, String> environment,
    @Nullable Architecture architecture,
    int residentWaves,
    ProgramStreams streams,
    @Nullable KernelRun kernel,
    boolean debugsHost) {
  /** The launch of a host program, of which only the GPU code is debugged. */
  public ProgramLaunch(
      List<String> command,
      Path directory,
      Map<String, String> environment,
      @Nullable Architecture architecture,
      int residentWaves,
      ProgramStreams streams) {
    this(command, directory, environment, architecture, residentWaves, streams, null, false);
  }

  public ProgramLaunch withEnvironment(Map<String, String> whole) {
    return new ProgramLaunch(
        command, directory, whole, architecture, residentWaves, streams, kernel, debugsHost);
  }

  public ProgramLaunch withKernel(@Nullable KernelRun alone) {
    return new ProgramLaunch(
        command, directory, environment, architecture, residentWaves, streams, alone, debugsHost);
  }

  public ProgramLaunch withHostDebugging(boolean held) {
    return new ProgramLaunch(
        command, directory, environment, architecture, residentWaves, streams, kernel, held);
  }
}
