package org.lanescope.dbgapi.live;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.TargetEvent;
import org.lanescope.dbgapi.CodeObjectFinder;
import org.lanescope.dbgapi.ProcessView;
import org.lanescope.dbgapi.binding.AttachedProcess;
import org.lanescope.dbgapi.binding.DbgapiException;
import org.lanescope.dbgapi.binding.Library;
import org.lanescope.dbgapi.binding.PendingEvent;
import org.lanescope.dbgapi.binding.WaveHandle;

/**
 * The library's attachment to one image of a process. An exec ends it, as it does in the driver.
 */
final class GpuSession {
  /** How long other waves get to follow the last that stopped, and how long they get in all. */
  private static final Duration QUIET = Duration.ofMillis(30);

  private static final Duration GRACE = Duration.ofMillis(300);

  /** Numbers that go on rising across an exec. */
  record Counters(AtomicLong waves, AtomicLong dispatches, AtomicLong codeObjects) {
    Counters() {
      this(new AtomicLong(), new AtomicLong(), new AtomicLong());
    }
  }

  private final Library library;
  private final HostClient client;
  private final AttachedProcess process;
  private final Consumer<TargetEvent> events;
  private final GpuCode code;
  private final ProcessView view;
  private final WaveControl waves;
  private final GpuWatchpoints watchpoints;
  private final int notifier;

  /** The library holds the loader back until this is processed. */
  private @Nullable PendingEvent load;

  private boolean loaderWaits;
  private boolean runtimeStarted;
  private boolean waveStoppedByItself;

  /** Throws {@link LanescopeException} with the cure if no GPU of the process can be debugged. */
  GpuSession(Library library, HostProcess host, Counters counters, Consumer<TargetEvent> events) {
    this.library = library;
    this.events = events;
    client = new HostClient(host);
    process = Diagnosis.attach(library, client);
    CodeObjectFinder finder =
        new CodeObjectFinder(host.memory(), List.of(new ProcFiles(host.pid()).path("exe")));
    code = new GpuCode(process, finder, counters.codeObjects()::incrementAndGet);
    view =
        new ProcessView(
            process,
            code::objects,
            counters.waves()::incrementAndGet,
            counters.dispatches()::incrementAndGet);
    waves = new WaveControl(process, view, code, events);
    watchpoints = new GpuWatchpoints(process);
    notifier = process.notifier();
  }

  AttachedProcess process() {
    return process;
  }

  ProcessView view() {
    return view;
  }

  GpuCode code() {
    return code;
  }

  WaveControl waves() {
    return waves;
  }

  GpuWatchpoints watchpoints() {
    return watchpoints;
  }

  boolean hasRuntime() {
    return runtimeStarted;
  }

  /** Lets the GPU work until the library has something to tell, and returns whether it has. */
  boolean runFor(Duration limit) {
    waves.letRun();
    if (!Libc.awaitBytes(notifier, limit)) {
      return false;
    }
    takeEvents();
    return true;
  }

  void takeEvents() {
    waves.beginBatch();
    for (Optional<PendingEvent> next = process.nextEvent();
        next.isPresent();
        next = process.nextEvent()) {
      take(next.get());
    }
  }

  private void take(PendingEvent event) {
    if (event.detail() instanceof PendingEvent.CodeObjectsChanged && loaderWaits) {
      load = event;
    } else {
      event.processed();
    }
    switch (event.detail()) {
      case PendingEvent.WaveStopped(WaveHandle wave) -> waveStoppedByItself |= waves.stopped(wave);
      case PendingEvent.WaveEnded(WaveHandle wave) -> waves.commandEnded(wave);
      case PendingEvent.CodeObjectsChanged _ -> updateCode();
      case PendingEvent.HostMayResume _ -> loaderWaits = false;
      case PendingEvent.RuntimeChanged(PendingEvent.RuntimeState state) -> runtimeChanged(state);
      case PendingEvent.QueueFailed _ ->
          notice("A GPU queue has failed, and runs no more kernels.");
    }
  }

  private void runtimeChanged(PendingEvent.RuntimeState state) {
    runtimeStarted = state == PendingEvent.RuntimeState.LOADED_SUCCESS;
    if (state == PendingEvent.RuntimeState.LOADED_ERROR_RESTRICTION) {
      throw Diagnosis.runtimeRefused(library);
    }
    if (runtimeStarted && client.hasRefusedBreakpoint()) {
      throw Diagnosis.loaderRefused();
    }
    updateCode();
  }

  private void updateCode() {
    if (code.update(this::notice)) {
      events.accept(new TargetEvent.CodeObjectsChanged());
    }
  }

  private void notice(String message) {
    events.accept(new TargetEvent.Notice(message));
  }

  /** Tells the library that the loader is about to change its list, or has done so. */
  void reportHit(HostProcess.Hit hit) {
    waves.beginBatch();
    loaderWaits =
        client
            .breakpointAt(hit.address())
            .filter(breakpoint -> process.reportHit(breakpoint, hit.thread()))
            .isPresent();
    takeEvents();
  }

  /** Whether the loader is held so that the debugger can set breakpoints in new code. */
  boolean holdsLoader() {
    return loaderWaits;
  }

  void releaseLoader() {
    PendingEvent waiting = load;
    if (waiting != null) {
      load = null;
      waiting.processed();
      takeEvents();
    }
  }

  /** If a wave has stopped by itself, those just behind it get a moment to arrive too. */
  void holdAll() {
    Deadline deadline = Deadline.in(GRACE);
    boolean arriving = waves.isFree() && waveStoppedByItself;
    while (arriving && !deadline.hasPassed() && waves.anyMoves()) {
      takeEvents();
      arriving = runFor(QUIET);
    }
    waves.holdAll(this::takeEvents);
    waveStoppedByItself = false;
  }

  /** Leaves no trap or stopped wave behind. A wave that has faulted gets its fault. */
  void restore() {
    waves.holdAll(this::takeEvents);
    code.liftAll();
    waves.resumeAll();
  }

  void close() {
    try {
      process.detach();
    } catch (DbgapiException _) {
      // The process has gone, and with it all that the library could have put right.
    }
  }
}
