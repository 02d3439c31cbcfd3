package org.lanescope.simulator.host;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.lanescope.core.HostDebugging;
import org.lanescope.core.OutputPump;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.TracedProcess;

/** The process that the engine started, its standard streams, and the processes that it made. */
final class HostProcess {
  private static final Path SETSID = Path.of("/usr/bin/setsid");
  private static final Duration KILL_PATIENCE = Duration.ofSeconds(2);
  private static final int MAX_KILL_ROUNDS = 20;

  private final Process process;
  private final RuntimeFolder folder;
  private final List<OutputPump> pumps;

  private HostProcess(Process process, RuntimeFolder folder, List<OutputPump> pumps) {
    this.process = process;
    this.folder = folder;
    this.pumps = pumps;
  }

  static HostProcess start(Path program, ProgramLaunch launch, RuntimeFolder folder)
      throws IOException {
    List<String> command = new ArrayList<>(launch.command());
    command.set(0, program.toString());
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(launch.directory().toAbsolutePath().toFile());
    builder.environment().clear();
    builder.environment().putAll(launch.environment());
    folder.injectInto(builder.environment());
    if (!(launch.streams() instanceof ProgramStreams.Piped piped)) {
      return new HostProcess(builder.inheritIO().start(), folder, List.of());
    }
    if (Files.isExecutable(SETSID)) {
      // The terminal is the debugger's then, and its Ctrl-C must not reach the program.
      command.addFirst(SETSID.toString());
    }
    Process process = builder.command(command).start();
    return new HostProcess(
        process,
        folder,
        List.of(
            OutputPump.start(process.getInputStream(), piped.output()),
            OutputPump.start(process.getErrorStream(), piped.error())));
  }

  /** Has a tracer start the process, so that GDB can debug it. */
  static HostProcess startTraced(
      ProgramLaunch launch, RuntimeFolder folder, Function<ProgramLaunch, TracedProcess> tracer) {
    Map<String, String> environment = new HashMap<>(launch.environment());
    folder.injectInto(environment);
    return new HostProcess(tracer.apply(launch.withEnvironment(environment)), folder, List.of());
  }

  Optional<HostDebugging> debugging() {
    return process instanceof TracedProcess traced
        ? Optional.of(traced.debugging())
        : Optional.empty();
  }

  /** A process that GDB has stopped would not answer. */
  void unlessStopped(Duration patience, Runnable exchange) {
    if (process instanceof TracedProcess traced) {
      traced.unlessStopped(patience, exchange);
    } else {
      exchange.run();
    }
  }

  long pid() {
    return process.pid();
  }

  OutputStream input() {
    return process.getOutputStream();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  void onExit(Runnable action) {
    process.onExit().thenRun(action);
  }

  /** The status, once the process has ended and its output has been passed on. */
  OptionalInt awaitStatus(Duration patience) {
    try {
      if (!process.waitFor(patience)) {
        return OptionalInt.empty();
      }
      for (OutputPump pump : pumps) {
        if (!pump.awaitDrained()) {
          return OptionalInt.empty();
        }
      }
      return OptionalInt.of(process.exitValue());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return OptionalInt.empty();
    }
  }

  /** Kills in rounds, since a process may start another before the signal reaches it. */
  void killAll() {
    for (int round = 0; round < MAX_KILL_ROUNDS; round++) {
      List<ProcessHandle> family = family();
      if (family.isEmpty()) {
        break;
      }
      family.forEach(ProcessHandle::destroyForcibly);
      awaitStatus(KILL_PATIENCE.dividedBy(MAX_KILL_ROUNDS));
    }
  }

  /** An orphan is no descendant, but has the private libraries mapped, as the engine may too. */
  private List<ProcessHandle> family() {
    Stream<ProcessHandle> tree =
        process.isAlive()
            ? Stream.concat(Stream.of(process.toHandle()), process.descendants())
            : Stream.empty();
    Instant engineStart = startOf(ProcessHandle.current());
    Stream<ProcessHandle> users =
        ProcessHandle.allProcesses()
            .filter(other -> !other.equals(ProcessHandle.current()))
            .filter(other -> !startOf(other).isBefore(engineStart))
            .filter(other -> ProcessMaps.mapsFileIn(other.pid(), folder.path()));
    return Stream.concat(tree, users).toList();
  }

  private static Instant startOf(ProcessHandle process) {
    return process.info().startInstant().orElse(Instant.EPOCH);
  }
}
