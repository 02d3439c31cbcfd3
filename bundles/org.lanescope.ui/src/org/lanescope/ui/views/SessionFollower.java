package org.lanescope.ui.views;

import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchWindow;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Finding;
import org.lanescope.core.Focus;
import org.lanescope.core.SourceLine;
import org.lanescope.core.WaveId;
import org.lanescope.dsf.FocusedWave;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.ui.ActiveSession;
import org.lanescope.dsf.ui.SourceOpener;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.ui.presentation.Presenter;
import org.lanescope.ui.presentation.Scheduler;
import org.lanescope.ui.presentation.Session;
import org.lanescope.ui.presentation.Situation;

/** Tells a presenter, on the UI thread, the situation of a window's active session. */
final class SessionFollower {
  private final IWorkbenchWindow window;
  private final Scheduler scheduler;
  private final Presenter<?> presenter;
  private final Notice noSession;
  private final GpuSession.Listener listener = this::changed;
  private @Nullable GpuSession session;
  private long edits;

  private record Adapted(GpuSession session, IWorkbenchWindow window) implements Session {
    @Override
    public Engine engine() {
      return session.engine();
    }

    @Override
    public boolean isReadOnly() {
      return session.isReadOnly();
    }

    @Override
    public void focusOn(WaveId wave, OptionalInt lane) {
      lane.ifPresentOrElse(index -> session.focusOn(wave, index), () -> session.focusOn(wave));
    }

    @Override
    public void focusOn(Focus focus) {
      session.focusOn(focus);
    }

    @Override
    public Optional<Finding> finding() {
      return session.lastStop().map(stopped -> stopped.stop().finding());
    }

    @Override
    public void showSource(SourceLine line) {
      SourceOpener.show(window.getActivePage(), session, line);
    }
  }

  private SessionFollower(
      IWorkbenchWindow window, Scheduler scheduler, Presenter<?> presenter, Notice noSession) {
    this.window = window;
    this.scheduler = scheduler;
    this.presenter = presenter;
    this.noSession = noSession;
  }

  /** Follows for as long as the control lives. */
  static void start(
      IWorkbenchWindow window,
      Control control,
      Scheduler scheduler,
      Presenter<?> presenter,
      Notice noSession) {
    SessionFollower follower = new SessionFollower(window, scheduler, presenter, noSession);
    follower.switchTo(Optional.empty());
    ActiveSession active = ActiveSession.follow(window, follower::switchTo);
    control.addDisposeListener(
        event -> {
          active.dispose();
          follower.leave();
        });
  }

  private void switchTo(Optional<GpuSession> next) {
    leave();
    next.ifPresent(entered -> entered.addListener(listener));
    session = next.orElse(null);
    presenter.follow(situation());
  }

  private void leave() {
    if (session != null) {
      session.removeListener(listener);
    }
  }

  private void changed(GpuSession.Change change) {
    scheduler.onUi(
        () -> {
          if (change == GpuSession.Change.EDITED) {
            edits++;
          }
          presenter.follow(situation());
        });
  }

  private Situation situation() {
    if (session == null) {
      return new Situation.Absent(noSession);
    }
    GpuSession.State state = session.state();
    if (state == GpuSession.State.STARTING) {
      return new Situation.Absent(Notice.STARTING);
    }
    if (state == GpuSession.State.ENDED) {
      return new Situation.Absent(
          switch (session.control()) {
            case LAUNCHED -> Notice.ENDED;
            case ATTACHED -> Notice.LEFT;
            case READ_ONLY -> Notice.CLOSED;
          });
    }
    Optional<EngineEvents.Stopped> stopped = session.lastStop();
    if (state != GpuSession.State.STOPPED || stopped.isEmpty()) {
      return new Situation.Running(new Adapted(session, window));
    }
    return new Situation.Held(
        new Adapted(session, window),
        stopped.get().stop().number(),
        edits,
        session.focus().map(FocusedWave::focus).orElse(null));
  }
}
