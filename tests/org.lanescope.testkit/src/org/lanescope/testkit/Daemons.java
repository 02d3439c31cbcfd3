package org.lanescope.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Servers that a test runs in the foreground, with one temporary folder and one log. */
final class Daemons implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final Duration POLL = Duration.ofMillis(20);

  private final Path folder;
  private final List<Process> processes = new ArrayList<>();

  /** The folder's path is short, as those of sockets must be. */
  Daemons(String name) throws IOException {
    folder = Files.createTempDirectory(Path.of("/tmp"), "lanescope-" + name);
    Files.createFile(folder.resolve("log"));
  }

  Path folder() {
    return folder;
  }

  static int freePort() throws IOException {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  Process start(Object... command) throws IOException {
    Process process =
        new ProcessBuilder(Stream.of(command).map(String::valueOf).toList())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()))
            .start();
    processes.add(process);
    return process;
  }

  String log() {
    try {
      return Files.readString(folder.resolve("log"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Fails with the log if a server ends first, or the wait is in vain. */
  void await(String what, BooleanSupplier condition) {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!condition.getAsBoolean()) {
      if (Instant.now().isAfter(deadline) || !processes.stream().allMatch(Process::isAlive)) {
        String log = log();
        close();
        throw new IllegalStateException("Waited in vain for " + what + ":\n" + log);
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
  }

  /** Kills the servers and all that they have started. */
  @Override
  public void close() {
    for (Process process : processes.reversed()) {
      List<ProcessHandle> started = process.descendants().toList();
      process.destroyForcibly().onExit().join();
      started.forEach(ProcessHandle::destroyForcibly);
    }
    try {
      BuildCache.deleteTree(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
