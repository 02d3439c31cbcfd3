package org.lanescope.dbgapi.live;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.PreciseReporting;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.TargetEvent;
import org.lanescope.dbgapi.binding.AttachedProcess;
import org.lanescope.dbgapi.binding.DbgapiException;
import org.lanescope.dbgapi.binding.Library;

/**
 * The life of a debugged process: its host threads and its GPU side together, through execs and up
 * to its end. A failure of the library ends the debugging in good order, at the next advance.
 */
final class Inferior {
  private static final Duration LONGEST_WAIT = Duration.ofMillis(5);

  /** The library can notice that a process is dying before the system reports it. */
  private static final Duration DEATH_PATIENCE = Duration.ofSeconds(1);

  private static final int SIGNAL_BASE = 128;
  private static final int FAILED = 1;

  private final Library library;
  private final HostProcess host;
  private final Pipes pipes;
  private final boolean attached;
  private final GpuSession.Counters counters = new GpuSession.Counters();
  private final Deque<TargetEvent> events = new ArrayDeque<>();
  private final Set<PreciseReporting.Mode> precise = EnumSet.noneOf(PreciseReporting.Mode.class);
  private final ExitRequest exitRequest;
  private @Nullable GpuSession gpu;
  private HostProcess.@Nullable Hit reportedHit;
  private @Nullable LanescopeException failure;
  private @Nullable ProgramExit exit;
  private Duration wait = HostProcess.MOMENT;
  private boolean released;

  /** Takes over the library's opening and the process. If that fails, it lets go of both. */
  Inferior(Library library, HostProcess host, Pipes pipes, boolean attached) {
    this.library = library;
    this.host = host;
    this.pipes = pipes;
    this.attached = attached;
    exitRequest = new ExitRequest(library);
    try {
      host.hold();
      host.takeExec();
      connect().holdAll();
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  private GpuSession connect() {
    GpuSession session = new GpuSession(library, host, counters, events::add);
    gpu = session;
    session.takeEvents();
    precise.forEach(mode -> applyPrecision(session.process(), mode, true));
    return session;
  }

  HostProcess host() {
    return host;
  }

  boolean wasAttached() {
    return attached;
  }

  /** For what the user asked for, and should hear the failure of. */
  GpuSession gpu() {
    if (gpu == null) {
      throw new LanescopeException("The program has ended.");
    }
    return gpu;
  }

  /** Asks the GPU side, unless that has gone or failed. */
  <T> T ask(Function<GpuSession, T> question, T otherwise) {
    try {
      return gpu == null || failure != null ? otherwise : question.apply(gpu);
    } catch (DbgapiException e) {
      failure = e;
      return otherwise;
    }
  }

  void control(Consumer<GpuSession> action) {
    ask(
        session -> {
          action.accept(session);
          return true;
        },
        false);
  }

  boolean isPrecise(PreciseReporting.Mode mode) {
    return precise.contains(mode);
  }

  void setPrecise(PreciseReporting.Mode mode, boolean on) {
    if (on != precise.contains(mode)) {
      applyPrecision(gpu().process(), mode, on);
      if (!precise.remove(mode)) {
        precise.add(mode);
      }
    }
  }

  private static void applyPrecision(
      AttachedProcess process, PreciseReporting.Mode mode, boolean on) {
    boolean memory = mode == PreciseReporting.Mode.MEMORY;
    if (!(memory ? process.supportsPreciseMemory() : process.supportsPreciseAlu())) {
      throw new LanescopeException(
          "This GPU cannot report %s precisely, so a wave may stop some instructions late."
              .formatted(memory ? "memory accesses" : "arithmetic exceptions"));
    }
    if (memory) {
      process.setPreciseMemory(on);
    } else {
      process.setPreciseAlu(on);
    }
  }

  void resumeAll() {
    dropWaveEvents();
    control(session -> session.waves().resumeAll());
  }

  void holdAll() {
    if (!released) {
      host.hold();
      try {
        control(GpuSession::holdAll);
      } catch (LanescopeException e) {
        failure = e;
      }
      dropWaveEvents();
    }
  }

  private void dropWaveEvents() {
    events.removeIf(
        event ->
            event instanceof TargetEvent.WaveStopped || event instanceof TargetEvent.WaveExited);
  }

  Optional<TargetEvent> advance() {
    if (exit == null && events.isEmpty() && failure == null) {
      try {
        work(gpu());
      } catch (LanescopeException e) {
        failure = e;
      }
    }
    if (exit == null) {
      exit = findEnd();
    }
    if (exit != null) {
      return pipes.awaitDrained() ? Optional.of(new TargetEvent.Exited(exit)) : Optional.empty();
    }
    return Optional.ofNullable(events.poll());
  }

  private void work(GpuSession session) {
    boolean busy = host.poll() || host.isLively();
    if (host.end().isPresent()) {
      return;
    }
    if (host.takeExec()) {
      followExec(session);
      return;
    }
    if (session.waves().isFree()) {
      serveLoader(session);
    }
    if (events.isEmpty()) {
      // The host's events come with no descriptor to wait on, so look often while there are some.
      busy |= session.runFor(wait);
      wait =
          busy ? HostProcess.MOMENT : Collections.min(List.of(wait.multipliedBy(2), LONGEST_WAIT));
    }
    if (events.isEmpty()) {
      session.waves().lookAtFollowed(session::takeEvents);
    }
  }

  private void followExec(GpuSession old) {
    boolean hadCode = !old.code().objects().isEmpty();
    gpu = null;
    reportedHit = null;
    old.close();
    connect();
    if (hadCode) {
      events.add(new TargetEvent.CodeObjectsChanged());
    }
  }

  /** The host runs, except while the debugger is being told of what the loader has changed. */
  private void serveLoader(GpuSession session) {
    session.releaseLoader();
    while (!session.holdsLoader()) {
      HostProcess.Hit hit = host.firstHit().orElse(null);
      if (hit == null) {
        host.release();
        return;
      }
      if (hit.equals(reportedHit)) {
        reportedHit = null;
        host.pass(hit);
      } else {
        reportedHit = hit;
        host.hold();
        session.reportHit(hit);
      }
    }
  }

  private @Nullable ProgramExit findEnd() {
    LanescopeException cause =
        ExitRequest.isMade() ? new LanescopeException("Lanescope was told to exit.") : failure;
    if (cause instanceof DbgapiException) {
      host.awaitEnd(DEATH_PATIENCE);
    }
    Tracee.Report.Ended end = host.end().orElse(null);
    if (end != null) {
      disconnect();
      return describe(end);
    }
    if (cause == null) {
      return null;
    }
    if (cause instanceof DbgapiException && host.hasExeced()) {
      // The library was asked about the old image just as that went.
      failure = null;
      return null;
    }
    close();
    return new ProgramExit(
        FAILED,
        cause.getMessage()
            + (attached ? " The program was left running." : " The program was ended."));
  }

  private ProgramExit describe(Tracee.Report.Ended end) {
    if (end.signal() != 0) {
      return new ProgramExit(
          SIGNAL_BASE + end.signal(),
          "The host program was ended by signal %d (%s)."
              .formatted(end.signal(), Libc.describeSignal(end.signal())));
    }
    return new ProgramExit(
        end.code(),
        counters.codeObjects().get() > 0
            ? null
            : "The program exited without loading any GPU code. Its child processes are not"
                + " debugged, so a script must start the HIP program with exec.");
  }

  private void disconnect() {
    GpuSession session = gpu;
    gpu = null;
    events.clear();
    if (session != null) {
      session.close();
    }
  }

  void detach() {
    if (pipes.areUsed()) {
      throw new LanescopeException(
          "The program's output goes through Lanescope, so it cannot run on alone. Start it"
              + " yourself, and attach to it.");
    }
    release(
        () -> {
          try {
            if (gpu != null && host.end().isEmpty()) {
              host.hold();
              gpu.restore();
            }
          } catch (LanescopeException _) {
            // The library has failed, but the host's threads and its trap can still be put right.
          }
          disconnect();
          host.detach();
        });
  }

  void kill() {
    release(
        () -> {
          host.kill(!attached);
          disconnect();
        });
  }

  void close() {
    if (attached) {
      detach();
    } else {
      kill();
    }
  }

  private void release(Runnable how) {
    if (!released) {
      released = true;
      try (exitRequest;
          library) {
        how.run();
        pipes.closeInput();
      }
    }
  }
}
