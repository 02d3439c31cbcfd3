package org.lanescope.dbgapi.live;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.lanescope.codeobject.ProgramFile;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;

/**
 * Starts a program that is traced from its first instruction. Java's own process API would take the
 * ptrace stops for an exit, and a JVM cannot fork. So a shell is spawned, which waits on a socket
 * until it is traced, and then becomes the program.
 */
final class Spawner {
  /** Constant: the user's words reach the shell only as its arguments. */
  private static final String GATE =
      "echo >&3 && read -r lanescope_gate <&3 && cd -- \"$1\" && shift && exec \"$@\" 3<&-";

  private static final String SHELL = "/bin/sh";
  private static final int GATE_DESCRIPTOR = 3;
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final int UNIX_SOCKET = 1;
  private static final int STREAM = 1;
  private static final int SET_SIGNAL_MASK = 0x08;
  private static final int SET_SESSION = 0x80;

  /** More than any of the C library's opaque structures that are used here. */
  private static final int OPAQUE_BYTES = 1024;

  /** A program that is held just after its exec. */
  record Spawned(HostProcess process, Pipes pipes) {}

  private final ProgramLaunch launch;
  private final Path program;
  private final Arena arena;

  private Spawner(ProgramLaunch launch, Arena arena) {
    this.launch = launch;
    this.program = ProgramFile.find(launch).path();
    this.arena = arena;
  }

  static Spawned start(ProgramLaunch launch) {
    try (Arena arena = Arena.ofConfined()) {
      return new Spawner(launch, arena).start();
    }
  }

  private Spawned start() {
    MemorySegment sockets = arena.allocate(JAVA_INT, 2);
    require(-Libc.call("socketpair", UNIX_SOCKET, STREAM | Pipes.CLOEXEC, 0, sockets.address()));
    int gate = sockets.getAtIndex(JAVA_INT, 0);
    int farGate = sockets.getAtIndex(JAVA_INT, 1);
    List<Integer> streams = new ArrayList<>();
    try {
      Pipes pipes;
      int pid;
      try {
        pipes =
            launch.streams() instanceof ProgramStreams.Piped piped
                ? Pipes.open(piped, streams)
                : Pipes.none();
        pid = spawn(streams, farGate);
      } finally {
        streams.forEach(descriptor -> Libc.call("close", descriptor));
        Libc.call("close", farGate);
      }
      return new Spawned(traceThroughExec(pid, gate), pipes);
    } catch (IOException e) {
      throw failure(String.valueOf(e.getMessage()));
    } finally {
      Libc.call("close", gate);
    }
  }

  private int spawn(List<Integer> streams, int gate) {
    Stream<String> shell =
        Stream.of(
            SHELL,
            "-c",
            GATE,
            "lanescope",
            launch.directory().toAbsolutePath().toString(),
            program.toString());
    long arguments = strings(Stream.concat(shell, launch.command().stream().skip(1)));
    long environment =
        strings(
            launch.environment().entrySet().stream()
                .map(each -> each.getKey() + "=" + each.getValue()));
    long actions = opaque();
    Libc.call("posix_spawn_file_actions_init", actions);
    for (int number = 0; number < streams.size(); number++) {
      Libc.call("posix_spawn_file_actions_adddup2", actions, streams.get(number), number);
    }
    Libc.call("posix_spawn_file_actions_adddup2", actions, gate, GATE_DESCRIPTOR);
    new ProcFiles(ProcessHandle.current().pid())
        .numbersIn("fd").stream()
            .filter(descriptor -> descriptor > GATE_DESCRIPTOR)
            .forEach(
                descriptor -> Libc.call("posix_spawn_file_actions_addclose", actions, descriptor));
    MemorySegment pid = arena.allocate(JAVA_INT);
    int error =
        Libc.call(
            "posix_spawn",
            pid.address(),
            arena.allocateFrom(SHELL).address(),
            actions,
            attributes(),
            arguments,
            environment);
    Libc.call("posix_spawn_file_actions_destroy", actions);
    require(error);
    return pid.get(JAVA_INT, 0);
  }

  /**
   * With piped streams the terminal is the debugger's, and its Ctrl-C must not reach the program.
   */
  private long attributes() {
    long attributes = opaque();
    Libc.call("posix_spawnattr_init", attributes);
    Libc.call("posix_spawnattr_setsigmask", attributes, opaque());
    Libc.call(
        "posix_spawnattr_setflags",
        attributes,
        SET_SIGNAL_MASK | (launch.streams() instanceof ProgramStreams.Piped ? SET_SESSION : 0));
    return attributes;
  }

  private long opaque() {
    return arena.allocate(OPAQUE_BYTES, Long.BYTES).address();
  }

  private long strings(Stream<String> texts) {
    List<String> all = texts.toList();
    MemorySegment array = arena.allocate(ADDRESS, all.size() + 1L);
    for (int index = 0; index < all.size(); index++) {
      if (all.get(index).indexOf(0) >= 0) {
        throw failure("an argument or a variable has a NUL character");
      }
      array.setAtIndex(ADDRESS, index, arena.allocateFrom(all.get(index)));
    }
    return array.address();
  }

  private HostProcess traceThroughExec(int pid, int gate) {
    Deadline deadline = Deadline.in(PATIENCE);
    HostProcess process;
    try {
      if (!Libc.awaitBytes(gate, PATIENCE)) {
        throw failure(
            SHELL + " does not start in its environment. Check LD_PRELOAD and LD_LIBRARY_PATH");
      }
      process = HostProcess.seize(pid, true);
    } catch (LanescopeException e) {
      Libc.call("kill", pid, Libc.SIGKILL);
      new Tracee(pid).await(PATIENCE);
      throw e;
    }
    Libc.call("write", gate, arena.allocateFrom("\n").address(), 1);
    while (!process.takeExec()) {
      if (process.end().isPresent() || deadline.hasPassed()) {
        process.kill(true);
        throw failure(
            "the system cannot execute it. Check that it, or its interpreter, is for this machine");
      }
      Libc.sleep(HostProcess.MOMENT);
      process.poll();
    }
    process.hold();
    return process;
  }

  private void require(int error) {
    if (error != 0) {
      throw failure(Libc.describeError(error));
    }
  }

  private LanescopeException failure(String cause) {
    return new LanescopeException("Cannot run " + program + ": " + cause + ".");
  }
}
