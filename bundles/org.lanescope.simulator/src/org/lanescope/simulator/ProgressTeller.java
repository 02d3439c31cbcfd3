package org.lanescope.simulator;

import java.time.Duration;
import java.util.function.LongSupplier;
import org.lanescope.core.DispatchProgress;
import org.lanescope.simulator.schedule.Scheduler;

/** Decides when a dispatch has run for long enough to be worth a word, and how often. */
final class ProgressTeller {
  private static final long FIRST_NANOS = Duration.ofSeconds(1).toNanos();
  private static final long NEXT_NANOS = Duration.ofMillis(250).toNanos();

  private final Scheduler scheduler;
  private final LongSupplier nanoTime;
  private final DispatchProgress.Listener listener;
  private boolean running;
  private boolean shown;
  private long due;

  ProgressTeller(Scheduler scheduler, LongSupplier nanoTime, DispatchProgress.Listener listener) {
    this.scheduler = scheduler;
    this.nanoTime = nanoTime;
    this.listener = listener;
  }

  /** Waves have just run. */
  void ran() {
    long now = nanoTime.getAsLong();
    if (!running) {
      running = true;
      due = now + FIRST_NANOS;
    } else if (now - due >= 0) {
      due = now + NEXT_NANOS;
      scheduler.progress().ifPresent(this::show);
    }
  }

  /** The dispatch has ended or is held, or something else is about to be shown. */
  void paused() {
    running = false;
    if (shown) {
      shown = false;
      listener.progressEnded();
    }
  }

  private void show(DispatchProgress progress) {
    shown = true;
    listener.progressed(progress);
  }
}
