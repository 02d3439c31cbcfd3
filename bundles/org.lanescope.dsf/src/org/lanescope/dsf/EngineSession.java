package org.lanescope.dsf;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.eclipse.core.runtime.SafeRunner;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.protocol.WaveDetail;

/** A session over a connection. Its state changes on one thread, and is read on any. */
public final class EngineSession implements GpuSession {
  private final Executor executor;
  private final EngineConnection connection;
  private final List<Listener> listeners = new CopyOnWriteArrayList<>();
  private final Map<WaveId, CompletableFuture<WaveDetail>> details = new ConcurrentHashMap<>();
  private final AtomicLong focusRequests = new AtomicLong();
  private volatile SessionSnapshot snapshot = new SessionSnapshot(State.STARTING, null, null);
  private volatile Control control = Control.LAUNCHED;

  /** The executor has one thread, and never rejects a task. */
  public EngineSession(Executor executor) {
    this.executor = executor;
    this.connection = new EngineConnection(executor);
    connection.addListener(new Events());
  }

  public EngineConnection connection() {
    return connection;
  }

  /** Runs a task on the session's thread, after the events and answers that have arrived. */
  public void execute(Runnable task) {
    executor.execute(task);
  }

  /** Call it before the engine is connected. */
  public void setControl(Control control) {
    this.control = control;
  }

  @Override
  public Control control() {
    return control;
  }

  public SessionSnapshot snapshot() {
    return snapshot;
  }

  @Override
  public boolean isRemote() {
    return connection.isOnAnotherMachine();
  }

  @Override
  public Engine engine() {
    return connection.engine();
  }

  @Override
  public State state() {
    return snapshot.state();
  }

  @Override
  public Optional<EngineEvents.Stopped> lastStop() {
    return Optional.ofNullable(snapshot.stop());
  }

  @Override
  public Optional<FocusedWave> focus() {
    return Optional.ofNullable(snapshot.focused());
  }

  /** A wave as it is at the last stop. The engine is asked at most once. */
  public CompletableFuture<WaveDetail> detail(WaveId wave) {
    FocusedWave focused = snapshot.focused();
    return focused != null && focused.focus().wave().equals(wave)
        ? CompletableFuture.completedFuture(focused.detail())
        : details.computeIfAbsent(wave, id -> engine().wave(new Engine.WaveRef(id)));
  }

  @Override
  public CompletableFuture<Void> focusOn(WaveId wave) {
    return moveFocus(wave, detail -> new Focus(wave, snapshot.laneFor(detail.wave()), 0));
  }

  @Override
  public CompletableFuture<Void> focusOn(WaveId wave, int lane) {
    return moveFocus(
        wave,
        detail ->
            snapshot
                .focus()
                .filter(focus -> focus.wave().equals(wave))
                .map(focus -> focus.withLane(lane))
                .orElse(new Focus(wave, lane, 0)));
  }

  @Override
  public CompletableFuture<Void> focusOn(Focus focus) {
    return moveFocus(focus.wave(), detail -> focus);
  }

  @Override
  public void addListener(Listener listener) {
    listeners.add(listener);
  }

  @Override
  public void removeListener(Listener listener) {
    listeners.remove(listener);
  }

  private CompletableFuture<Void> moveFocus(WaveId wave, Function<WaveDetail, Focus> choice) {
    if (!snapshot.isStopped()) {
      return CompletableFuture.failedFuture(
          new LanescopeException("The focus can move only while the program is suspended."));
    }
    long request = focusRequests.incrementAndGet();
    return CompletableFuture.completedFuture(wave)
        .thenComposeAsync(this::detail, executor)
        .thenAccept(
            detail -> {
              // A later request, or a later stop, wins over one whose answer came late.
              if (request == focusRequests.get() && snapshot.isStopped()) {
                setFocus(choice.apply(detail), detail);
              }
            });
  }

  private void setFocus(Focus focus, WaveDetail detail) {
    if (focus.lane() < 0 || focus.lane() >= detail.wave().size()) {
      throw new LanescopeException("Wave " + focus.wave() + " has no lane " + focus.lane() + ".");
    }
    FocusedWave focused = withinStack(focus, detail);
    if (!snapshot.focus().equals(Optional.of(focused.focus()))) {
      publish(new SessionSnapshot(State.STOPPED, snapshot.stop(), focused), Change.FOCUSED);
    }
  }

  private static FocusedWave withinStack(Focus focus, WaveDetail detail) {
    int outermost = Math.max(0, detail.stack().frames().size() - 1);
    return new FocusedWave(focus.withFrame(Math.clamp(focus.frame(), 0, outermost)), detail);
  }

  private void showStop(EngineEvents.Stopped stopped) {
    focusRequests.incrementAndGet();
    details.clear();
    Focus focus = stopped.stop().focus();
    WaveDetail detail = stopped.focused();
    FocusedWave focused = focus == null || detail == null ? null : new FocusedWave(focus, detail);
    publish(new SessionSnapshot(State.STOPPED, stopped, focused), Change.STOPPED);
  }

  private void showRun(EngineEvents.Running running) {
    publish(
        running.stepping() == null
            ? new SessionSnapshot(State.RUNNING, snapshot.stop(), null)
            : new SessionSnapshot(State.STEPPING, snapshot.stop(), snapshot.focused()),
        Change.RAN);
  }

  /** A new pc or mask changes where a wave is and how it looks, so those are read again first. */
  private void showEdit() {
    details.clear();
    SessionSnapshot before = snapshot;
    EngineEvents.Stopped stopped = before.stop();
    FocusedWave focused = before.focused();
    if (stopped == null || focused == null) {
      publish(before, Change.EDITED);
      return;
    }
    engine()
        .wave(new Engine.WaveRef(focused.focus().wave()))
        .thenCombine(
            engine().overview(),
            (detail, overview) ->
                new SessionSnapshot(
                    before.state(),
                    new EngineEvents.Stopped(stopped.stop(), detail, overview, stopped.heldAt()),
                    withinStack(focused.focus(), detail)))
        .exceptionally(failure -> before)
        .thenAccept(after -> publish(before.equals(snapshot) ? after : snapshot, Change.EDITED));
  }

  private void showEnd() {
    details.clear();
    publish(new SessionSnapshot(State.ENDED, null, null), Change.ENDED);
  }

  private void publish(SessionSnapshot next, Change change) {
    if (snapshot.state() == State.ENDED) {
      return;
    }
    snapshot = next;
    for (Listener listener : listeners) {
      SafeRunner.run(() -> listener.changed(change));
    }
  }

  private final class Events implements EngineListener {
    @Override
    public void running(Running running) {
      executor.execute(() -> showRun(running));
    }

    @Override
    public void stopped(Stopped stopped) {
      executor.execute(() -> showStop(stopped));
    }

    @Override
    public void edited() {
      executor.execute(EngineSession.this::showEdit);
    }

    @Override
    public void exited(ProgramExit exit) {
      disconnected();
    }

    @Override
    public void disconnected() {
      executor.execute(EngineSession.this::showEnd);
    }
  }
}
