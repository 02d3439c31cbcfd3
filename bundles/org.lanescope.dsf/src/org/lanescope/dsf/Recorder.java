package org.lanescope.dsf;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.lanescope.core.History;
import org.lanescope.protocol.HistoryRequests;

/** Knows whether a session records, and so can go back. It changes on the session's thread. */
public final class Recorder {
  private final GpuSession session;
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private volatile CompletableFuture<Void> asked = CompletableFuture.completedFuture(null);
  private volatile boolean available;
  private volatile boolean on;
  private long budget = History.DEFAULT_BUDGET;

  public Recorder(GpuSession session) {
    this.session = session;
    session.addListener(
        change -> {
          // A console command may have changed it since the last stop.
          if (change == GpuSession.Change.STOPPED && !session.isReadOnly()) {
            ask();
          }
        });
  }

  /** Whether the target can record at all. */
  public boolean isAvailable() {
    return available;
  }

  public boolean isOn() {
    return on;
  }

  /** Done once the answers above hold for the last stop. */
  public CompletableFuture<Void> settled() {
    return asked;
  }

  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /** Turning it on again brings back the budget that it had. */
  public CompletableFuture<Void> turn(boolean wanted) {
    return session
        .engine()
        .limitHistory(new HistoryRequests.HistoryLimit(wanted ? budget : 0))
        .thenCompose(_ -> ask());
  }

  private CompletableFuture<Void> ask() {
    asked = session.engine().history().thenAccept(this::take).exceptionally(noHistory -> null);
    return asked;
  }

  private void take(History history) {
    boolean records = history.budget() > 0;
    boolean changed = !available || on != records;
    available = true;
    on = records;
    if (records) {
      budget = history.budget();
    }
    if (changed) {
      listeners.forEach(Runnable::run);
    }
  }
}
