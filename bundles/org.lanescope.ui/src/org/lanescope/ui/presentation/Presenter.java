package org.lanescope.ui.presentation;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.Wire;

/**
 * Keeps one view up to date with a {@link Situation}. Confined to the UI thread.
 *
 * <p>It calls the engine only in the background, and not at all while hidden. One fetch is in
 * flight at a time, so that fast stepping builds no queue, and an answer that something newer has
 * overtaken is dropped. The old content stays until the new one is there.
 */
public abstract class Presenter<T> {
  /** A step that ends sooner than this never shows that the program ran. */
  public static final Duration GRACE = Duration.ofMillis(400);

  private final Scheduler scheduler;
  private final Screen<T> screen;
  private Situation situation = new Situation.Absent(Notice.NO_SESSION);
  private boolean visible;
  private long generation;
  private @Nullable Object inFlight;
  private @Nullable Runnable nextFetch;

  protected Presenter(Scheduler scheduler, Screen<T> screen) {
    this.scheduler = scheduler;
    this.screen = screen;
  }

  /** Shows this stop, through {@link #fetch} or at once. */
  protected abstract void present(Situation.Held held);

  /** Shows a program that has been running for longer than a step takes. */
  protected void presentRunning(Situation.Running running) {
    screen.showNotice(Notice.RUNNING);
  }

  /** Forgets what was learned of the last session. */
  protected void sessionChanged() {}

  public final Situation situation() {
    return situation;
  }

  public final void follow(Situation next) {
    if (next.equals(situation)) {
      return;
    }
    boolean sameSession = sessionOf(next).equals(sessionOf(situation));
    situation = next;
    if (!sameSession) {
      // An engine that hangs must not hold up the next session.
      inFlight = null;
      sessionChanged();
    }
    if (sameSession && visible && next instanceof Situation.Running) {
      dropPending();
      refreshAfter(GRACE);
    } else {
      refresh();
    }
  }

  public final void setVisible(boolean nowVisible) {
    if (visible != nowVisible) {
      visible = nowVisible;
      refresh();
    }
  }

  /** Shows the situation anew, as after a change of settings. */
  protected final void refresh() {
    dropPending();
    if (!visible) {
      return;
    }
    switch (situation) {
      case Situation.Absent(Notice notice) -> screen.showNotice(notice);
      case Situation.Running running -> presentRunning(running);
      case Situation.Held held -> present(held);
    }
  }

  /** Refreshes later, unless something else has by then. */
  protected final void refreshAfter(Duration delay) {
    long asked = generation;
    scheduler.onUiAfter(
        delay,
        () -> {
          if (asked == generation) {
            refresh();
          }
        });
  }

  protected final Screen<T> screen() {
    return screen;
  }

  protected final Optional<Situation.Held> held() {
    return situation instanceof Situation.Held held ? Optional.of(held) : Optional.empty();
  }

  /** Fetches what is to be shown. A refusal is shown in its place. */
  protected final <D> void fetch(
      Situation.Live live, Function<Engine, CompletableFuture<D>> request, Consumer<D> show) {
    long asked = generation;
    Runnable start =
        () -> {
          Object ticket = new Object();
          inFlight = ticket;
          call(
              live,
              request,
              (answer, failure) -> {
                landed(ticket);
                if (asked != generation) {
                  return;
                }
                if (failure == null) {
                  show.accept(answer);
                } else {
                  screen.showNotice(Notice.unavailable(Wire.messageOf(failure)));
                }
              });
        };
    if (inFlight == null) {
      start.run();
    } else {
      nextFetch = start;
    }
  }

  /** Carries out a user's action, which needs a held program. A refusal becomes a complaint. */
  protected final <D> void act(Function<Engine, CompletableFuture<D>> request, Consumer<D> done) {
    if (!(situation instanceof Situation.Held held)) {
      screen.complain("This needs a program that is stopped in the debugger.");
      return;
    }
    call(
        held,
        request,
        (answer, failure) -> {
          if (!sessionOf(held).equals(sessionOf(situation))) {
            return;
          }
          if (failure == null) {
            done.accept(answer);
          } else {
            screen.complain(Wire.sentenceOf(failure));
          }
        });
  }

  private <D> void call(
      Situation.Live live,
      Function<Engine, CompletableFuture<D>> request,
      BiConsumer<D, @Nullable Throwable> outcome) {
    CompletableFuture.supplyAsync(
            () -> request.apply(live.session().engine()), scheduler::inBackground)
        .thenCompose(Function.identity())
        .whenComplete((answer, failure) -> scheduler.onUi(() -> outcome.accept(answer, failure)));
  }

  /** For long work on an answer, which arrives on a thread that the whole session needs. */
  protected final Executor background() {
    return scheduler::inBackground;
  }

  private void landed(Object ticket) {
    if (inFlight != ticket) {
      return;
    }
    inFlight = null;
    Runnable next = nextFetch;
    nextFetch = null;
    if (next != null) {
      next.run();
    }
  }

  private void dropPending() {
    generation++;
    nextFetch = null;
  }

  private static Optional<Session> sessionOf(Situation situation) {
    return situation instanceof Situation.Live live
        ? Optional.of(live.session())
        : Optional.empty();
  }
}
