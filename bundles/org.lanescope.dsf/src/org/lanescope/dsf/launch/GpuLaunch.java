package org.lanescope.dsf.launch;

import org.eclipse.core.runtime.Platform;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.Launch;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.GpuSession;

/** A launch in debug mode. */
public final class GpuLaunch extends Launch {
  private @Nullable DebugModel model;

  public GpuLaunch(ILaunchConfiguration configuration) {
    super(configuration, ILaunchManager.DEBUG_MODE, null);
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
