package org.lanescope.simulator.host;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.OptionalInt;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramExit;
import org.lanescope.simulator.device.FaultReport;
import org.lanescope.simulator.device.Host;
import org.lanescope.simulator.device.Platform;

/** The simulator's view of the running program: every process of it that makes HIP calls. */
final class ProcessHost implements Host {
  private final RuntimeFolder folder;
  private final CallServer server;
  private final HostProcess process;
  private final Gpu gpu;
  private final Thread shutdownHook = new Thread(this::removeTraces, "End the program");

  private ProcessHost(RuntimeFolder folder, CallServer server, HostProcess process, Gpu gpu) {
    this.folder = folder;
    this.server = server;
    this.process = process;
    this.gpu = gpu;
    process.onExit(server::wakeUp);
    Runtime.getRuntime().addShutdownHook(shutdownHook);
  }

  /** Starts the process, with the libraries and the socket of a folder. */
  interface Starter {
    HostProcess start(RuntimeFolder folder) throws IOException;
  }

  static ProcessHost start(Path program, Starter starter, Gpu gpu) {
    Deque<Runnable> undo = new ArrayDeque<>();
    try {
      RuntimeFolder folder = RuntimeFolder.create();
      undo.push(folder::delete);
      CallServer server = new CallServer(folder.socket(), gpu);
      undo.push(server::close);
      ProcessHost host = new ProcessHost(folder, server, starter.start(folder), gpu);
      undo.clear();
      return host;
    } catch (IOException | IllegalArgumentException e) {
      throw new LanescopeException("Cannot start " + program + ": " + e.getMessage(), e);
    } finally {
      undo.forEach(Runnable::run);
    }
  }

  HostProcess process() {
    return process;
  }

  @Override
  public void serve(Platform platform, Duration patience) {
    process.unlessStopped(
        patience, () -> server.serve(platform, process.isAlive() ? patience : Duration.ZERO));
  }

  @Override
  public Optional<ProgramExit> awaitExit(Duration patience) {
    server.checkLauncher();
    OptionalInt status = process.awaitStatus(patience);
    if (status.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        Endings.describe(status.getAsInt(), server.forcedEnding(), gpu.hasLoadedCode()));
  }

  @Override
  public int print(long[] message) {
    DevicePrintf.Output output = DevicePrintf.format(message);
    server.print(output);
    return output.bytes().length;
  }

  @Override
  public void abort(FaultReport report) {
    server.abort(report);
  }

  @Override
  public void close() {
    removeTraces();
    server.close();
    try {
      Runtime.getRuntime().removeShutdownHook(shutdownHook);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running already, and finds nothing left to do.
    }
  }

  private void removeTraces() {
    process.killAll();
    folder.delete();
  }
}
