package org.lanescope.dbgapi.live;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.TargetEvent;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.dbgapi.ProcessView;
import org.lanescope.dbgapi.binding.AttachedProcess;
import org.lanescope.dbgapi.binding.WaveHandle;

/**
 * Runs and stops the waves of a process. While it works on them their queues stay suspended, since
 * each suspension saves and restores every wave; {@link #letRun} ends that.
 */
final class WaveControl {
  private static final Duration PEEK_INTERVAL = Duration.ofMillis(20);

  private final AttachedProcess process;
  private final ProcessView view;
  private final GpuCode code;
  private final Consumer<TargetEvent> events;
  private final Map<WaveHandle, WaveRun> runs = new LinkedHashMap<>();

  /** The waves whose end is to be reported. */
  private final Set<WaveRun> followed = new LinkedHashSet<>();

  private Deadline nextPeek = Deadline.in(PEEK_INTERVAL);
  private boolean progressing = true;
  private boolean suspended;
  private boolean free = true;

  WaveControl(
      AttachedProcess process, ProcessView view, GpuCode code, Consumer<TargetEvent> events) {
    this.process = process;
    this.view = view;
    this.code = code;
    this.events = events;
  }

  /** Whether all waves may run, and new ones start. */
  boolean isFree() {
    return free;
  }

  void letRun() {
    if (!progressing) {
      process.setProgress(true);
      progressing = true;
      suspended = false;
    }
  }

  /** From now on, a queue that the library suspends stays so. */
  void beginBatch() {
    if (progressing) {
      process.setProgress(false);
      progressing = false;
    }
  }

  /** Suspends every queue. That also makes the GPU forget the instructions that it has cached. */
  void suspendQueues() {
    beginBatch();
    if (!suspended) {
      list();
      suspended = true;
    }
  }

  private void list() {
    Set<WaveHandle> resident = new LinkedHashSet<>(process.waves());
    runs.values().stream()
        .filter(run -> !resident.contains(run.handle()))
        .toList()
        .forEach(this::ended);
    resident.forEach(this::runOf);
  }

  private WaveRun runOf(WaveHandle handle) {
    return runs.computeIfAbsent(handle, _ -> new WaveRun(handle, view, code));
  }

  Wave describe(Wave seen) {
    return view.handleOf(seen.id()).map(runs::get).map(run -> run.describe(seen)).orElse(seen);
  }

  /** Takes in a stop, and returns whether the wave made it by itself. */
  boolean stopped(WaveHandle handle) {
    WaveRun run = runOf(handle);
    boolean byItself = run.stopped();
    if (byItself) {
      events.accept(new TargetEvent.WaveStopped(run.id()));
    }
    return byItself;
  }

  /**
   * The library says the same of a wave that ended in its step, and of one that was stopped in it.
   */
  void commandEnded(WaveHandle handle) {
    WaveRun run = runs.get(handle);
    if (run != null && view.wave(run.id()).isPresent()) {
      stopped(handle);
    } else if (run != null) {
      ended(run);
    }
  }

  private void ended(WaveRun run) {
    runs.remove(run.handle());
    run.coverAgain();
    if (followed.remove(run)) {
      events.accept(new TargetEvent.WaveExited(run.id()));
    }
  }

  void resumeAll() {
    suspendQueues();
    followed.clear();
    free = true;
    process.setWaveCreation(true);
    runs.values().forEach(run -> run.start(WaveRun.Order.RUN));
  }

  void start(WaveId id, WaveRun.Order order) {
    beginBatch();
    WaveRun run = resident(id);
    if (order == WaveRun.Order.STEP || !free) {
      followed.add(run);
    }
    run.start(order);
    nextPeek = Deadline.in(PEEK_INTERVAL);
  }

  WaveRun resident(WaveId id) {
    return view.wave(id)
        .flatMap(_ -> view.handleOf(id))
        .map(this::runOf)
        .orElseThrow(() -> new LanescopeException("Wave " + id + " has ended or not started."));
  }

  boolean anyMoves() {
    suspendQueues();
    return runs.values().stream().anyMatch(WaveRun::isMoving);
  }

  /**
   * Stops every wave.
   *
   * @param takeEvents makes the library's events come back to this object
   */
  void holdAll(Runnable takeEvents) {
    beginBatch();
    if (free) {
      free = false;
      process.setWaveCreation(false);
      // A queue may have been made since they were all suspended.
      suspended = false;
    }
    suspendQueues();
    takeEvents.run();
    runs.values().forEach(WaveRun::hold);
    takeEvents.run();
    followed.clear();
  }

  /**
   * No event tells that a wave which runs alone has ended, or waits at a barrier. So this looks.
   */
  void lookAtFollowed(Runnable takeEvents) {
    if (nextPeek.hasPassed() && followed.stream().anyMatch(WaveRun::isMoving)) {
      suspendQueues();
      takeEvents.run();
      followed.forEach(WaveRun::peek);
      takeEvents.run();
      nextPeek = Deadline.in(PEEK_INTERVAL);
    }
  }
}
