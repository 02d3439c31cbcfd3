package org.lanescope.dsf.ui;

import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.debug.ui.contexts.ISuspendTrigger;
import org.eclipse.debug.ui.contexts.ISuspendTriggerListener;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.launch.GpuLaunch;
import org.lanescope.dsf.launch.JobLaunch;

/** Lets the workbench come forward at a stop of any rank. It asks before the job has ranks. */
public final class JobAdapterFactory implements IAdapterFactory {
  @Override
  public <T> @Nullable T getAdapter(Object adaptable, Class<T> type) {
    return adaptable instanceof JobLaunch job ? type.cast(new Trigger(job)) : null;
  }

  @Override
  public Class<?>[] getAdapterList() {
    return new Class<?>[] {ISuspendTrigger.class};
  }

  private record Trigger(JobLaunch job) implements ISuspendTrigger {
    @Override
    public void addSuspendTriggerListener(ISuspendTriggerListener listener) {
      job.follow(rank -> triggerOf(rank).addSuspendTriggerListener(listener));
    }

    @Override
    public void removeSuspendTriggerListener(ISuspendTriggerListener listener) {
      job.ranks().forEach(rank -> triggerOf(rank).removeSuspendTriggerListener(listener));
    }

    private static ISuspendTrigger triggerOf(GpuLaunch rank) {
      return (ISuspendTrigger)
          SessionAdapters.of(rank.model()).getModelAdapter(ISuspendTrigger.class);
    }
  }
}
