package org.lanescope.dsf.launch;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.Launch;
import org.eclipse.debug.core.model.ISuspendResume;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.GpuSession.State;

/**
 * Several ranks as one tree. Each is a launch that the launch manager does not list; its process
 * belongs to this launch too, for the Console, Terminate and Disconnect.
 */
public final class JobLaunch extends Launch implements ISuspendResume {
  private final List<GpuLaunch> ranks = new CopyOnWriteArrayList<>();
  private final List<Consumer<GpuLaunch>> followers = new CopyOnWriteArrayList<>();
  private final AtomicReference<Commands> announced = new AtomicReference<>();

  private record Commands(boolean resume, boolean suspend) {}

  public JobLaunch(ILaunchConfiguration configuration) {
    super(configuration, ILaunchManager.DEBUG_MODE, null);
  }

  public List<GpuLaunch> ranks() {
    return List.copyOf(ranks);
  }

  /** Takes a rank that has its process. */
  public void add(GpuLaunch rank) {
    ranks.add(rank);
    followers.forEach(follower -> follower.accept(rank));
    rank.model().session().addListener(_ -> announceCommands());
    Stream.of(rank.getProcesses()).forEach(this::addProcess);
  }

  /** Tells of each rank that is added from now on. */
  public void follow(Consumer<GpuLaunch> follower) {
    followers.add(follower);
  }

  /** A change refreshes the whole tree, which a step must not do. */
  private void announceCommands() {
    var now = new Commands(any(State.STOPPED) || any(State.STEPPING), canSuspend());
    if (!now.equals(announced.getAndSet(now))) {
      fireChanged();
    }
  }

  @Override
  public Object[] getChildren() {
    return ranks.toArray();
  }

  @Override
  public boolean canResume() {
    return any(State.STOPPED);
  }

  @Override
  public boolean canSuspend() {
    return any(State.RUNNING);
  }

  @Override
  public boolean isSuspended() {
    return canResume() && !canSuspend();
  }

  @Override
  public void resume() {
    sessionsThatAre(State.STOPPED).forEach(session -> session.engine().resume());
  }

  @Override
  public void suspend() {
    sessionsThatAre(State.RUNNING).forEach(session -> session.engine().suspend());
  }

  private boolean any(State state) {
    return sessionsThatAre(state).findAny().isPresent();
  }

  private Stream<GpuSession> sessionsThatAre(State state) {
    return ranks.stream()
        .<GpuSession>map(rank -> rank.model().session())
        .filter(session -> session.state() == state);
  }

  /** Loading is forced, because the bundle with the UI's adapters may not be active yet. */
  @Override
  public <T> @Nullable T getAdapter(Class<T> type) {
    Object adapter = Platform.getAdapterManager().loadAdapter(this, type.getName());
    return adapter != null ? type.cast(adapter) : super.getAdapter(type);
  }

  /** The Platform's own handler passes over processes that name another launch as theirs. */
  @Override
  public void handleDebugEvents(DebugEvent[] events) {
    List<Object> processes = List.of((Object[]) getProcesses());
    if (Stream.of(events)
        .anyMatch(
            event ->
                event.getKind() == DebugEvent.TERMINATE && processes.contains(event.getSource()))) {
      fireChanged();
      if (isTerminated()) {
        fireTerminate();
      }
    }
  }

  @Override
  public void launchRemoved(ILaunch launch) {
    super.launchRemoved(launch);
    if (equals(launch)) {
      ranks.forEach(rank -> rank.launchRemoved(rank));
    }
  }
}
