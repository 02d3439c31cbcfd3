package org.lanescope.dsf.launch;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.Launch;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.GpuSession;

/** A launch in debug mode. */
public final class GpuLaunch extends Launch {
  private final @Nullable JobLaunch job;
  private @Nullable DebugModel model;

  public GpuLaunch(ILaunchConfiguration configuration) {
    this(configuration, null);
  }

  /** One rank of a job, unless that is null. */
  public GpuLaunch(ILaunchConfiguration configuration, @Nullable JobLaunch job) {
    super(configuration, ILaunchManager.DEBUG_MODE, null);
    this.job = job;
  }

  /** The launch manager's launches, oldest first, with each job's ranks in its place. */
  public static List<ILaunch> allWithRanks() {
    return Stream.of(DebugPlugin.getDefault().getLaunchManager().getLaunches())
        .flatMap(GpuLaunch::withRanks)
        .toList();
  }

  /** A job's ranks, or any other launch itself. */
  public static Stream<ILaunch> withRanks(ILaunch launch) {
    return launch instanceof JobLaunch whole
        ? List.<ILaunch>copyOf(whole.ranks()).stream()
        : Stream.of(launch);
  }

  /** The launches from the top of the Debug view down to this one. */
  public List<ILaunch> path() {
    return job == null ? List.of(this) : List.of(job, this);
  }

  /** Made on first use, as a launch that is cancelled before it is registered is never removed. */
  public synchronized DebugModel model() {
    if (model == null) {
      model = new DebugModel(this);
    }
    return model;
  }

  @Override
  public <T> @Nullable T getAdapter(Class<T> type) {
    if (type == GpuSession.class) {
      return type.cast(model().session());
    }
    // Loading is forced, because the bundle with the UI's adapters may not be active yet.
    Object adapter = Platform.getAdapterManager().loadAdapter(this, type.getName());
    return adapter != null ? type.cast(adapter) : super.getAdapter(type);
  }

  @Override
  public void launchRemoved(ILaunch launch) {
    super.launchRemoved(launch);
    if (equals(launch)) {
      model().dispose();
    }
  }
}
