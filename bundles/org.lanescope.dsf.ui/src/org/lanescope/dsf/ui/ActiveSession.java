package org.lanescope.dsf.ui;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchListener;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.contexts.IDebugContextListener;
import org.eclipse.debug.ui.contexts.IDebugContextService;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchWindow;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.launch.GpuLaunch;

/**
 * Follows the session that a window's views should show: the one last started, stopped or selected
 * in the Debug view. It needs no Debug view. Used on the UI thread only.
 */
public final class ActiveSession {
  private final IWorkbenchWindow window;
  private final Consumer<Optional<GpuSession>> onSwitch;
  private final Display display;
  private final IDebugContextListener selections = event -> followSelection(event.getContext());
  private final ILaunchListener launches = new Launches();
  private final Map<GpuSession, GpuSession.Listener> watched = new HashMap<>();
  private @Nullable GpuSession current;
  private boolean disposed;

  private ActiveSession(IWorkbenchWindow window, Consumer<Optional<GpuSession>> onSwitch) {
    this.window = window;
    this.onSwitch = onSwitch;
    this.display = window.getWorkbench().getDisplay();
  }

  /**
   * Starts following. {@code onSwitch} is told of each new active session, and before this method
   * returns if there already is one. An ended session stays active until its launch is removed.
   */
  public static ActiveSession follow(
      IWorkbenchWindow window, Consumer<Optional<GpuSession>> onSwitch) {
    var active = new ActiveSession(window, onSwitch);
    launchManager().addLaunchListener(active.launches);
    active.contexts().addDebugContextListener(active.selections);
    active.followLaunches();
    active.followSelection(active.contexts().getActiveContext());
    return active;
  }

  public Optional<GpuSession> get() {
    return Optional.ofNullable(current);
  }

  public void dispose() {
    disposed = true;
    launchManager().removeLaunchListener(launches);
    contexts().removeDebugContextListener(selections);
    watched.forEach(GpuSession::removeListener);
    watched.clear();
  }

  private void followSelection(@Nullable ISelection selection) {
    if (selection instanceof IStructuredSelection selected && !selected.isEmpty()) {
      sessionOf(Adapters.adapt(selected.getFirstElement(), ILaunch.class))
          .ifPresent(this::activate);
    }
  }

  private void followLaunches() {
    List<GpuSession> sessions =
        GpuLaunch.allWithRanks().stream().flatMap(launch -> sessionOf(launch).stream()).toList();
    for (GpuSession gone : List.copyOf(watched.keySet())) {
      if (!sessions.contains(gone)) {
        gone.removeListener(Objects.requireNonNull(watched.remove(gone)));
      }
    }
    GpuSession next = current;
    for (GpuSession session : sessions) {
      if (!watched.containsKey(session)) {
        watch(session);
        next = session;
      }
    }
    if (next != null && !sessions.contains(next)) {
      next = sessions.isEmpty() ? null : sessions.getLast();
    }
    switchTo(next);
  }

  private void watch(GpuSession session) {
    GpuSession.Listener listener =
        change -> {
          if (change == GpuSession.Change.STOPPED) {
            later(() -> activate(session));
          }
        };
    watched.put(session, listener);
    session.addListener(listener);
  }

  private void activate(GpuSession session) {
    if (watched.containsKey(session)) {
      switchTo(session);
    }
  }

  private void switchTo(@Nullable GpuSession session) {
    if (session != current) {
      current = session;
      onSwitch.accept(get());
    }
  }

  private void later(Runnable action) {
    if (!display.isDisposed()) {
      display.asyncExec(
          () -> {
            if (!disposed) {
              action.run();
            }
          });
    }
  }

  private IDebugContextService contexts() {
    return DebugUITools.getDebugContextManager().getContextService(window);
  }

  private static Optional<GpuSession> sessionOf(@Nullable ILaunch launch) {
    return Optional.ofNullable(launch == null ? null : launch.getAdapter(GpuSession.class));
  }

  private static ILaunchManager launchManager() {
    return DebugPlugin.getDefault().getLaunchManager();
  }

  private final class Launches implements ILaunchListener {
    @Override
    public void launchAdded(ILaunch launch) {
      later(ActiveSession.this::followLaunches);
    }

    @Override
    public void launchChanged(ILaunch launch) {
      later(ActiveSession.this::followLaunches);
    }

    @Override
    public void launchRemoved(ILaunch launch) {
      later(ActiveSession.this::followLaunches);
    }
  }
}
