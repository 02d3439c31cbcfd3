package org.lanescope.dsf.ui;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.ui.contexts.ISuspendTrigger;
import org.eclipse.debug.ui.contexts.ISuspendTriggerListener;
import org.lanescope.core.Stop;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.launch.DebugModel;

/** Lets the workbench come forward and switch perspective at a stop, unless a step caused it. */
final class StopTrigger implements ISuspendTrigger {
  private final DebugModel model;
  private final List<ISuspendTriggerListener> listeners = new CopyOnWriteArrayList<>();

  StopTrigger(DebugModel model) {
    this.model = model;
    model.session().addListener(this::changed);
  }

  @Override
  public void addSuspendTriggerListener(ISuspendTriggerListener listener) {
    listeners.add(listener);
  }

  @Override
  public void removeSuspendTriggerListener(ISuspendTriggerListener listener) {
    listeners.remove(listener);
  }

  private void changed(GpuSession.Change change) {
    Optional<Stop.Cause> cause = model.session().lastStop().map(stopped -> stopped.stop().cause());
    if (change == GpuSession.Change.STOPPED && !cause.equals(Optional.of(Stop.Cause.STEP))) {
      ICoreRunnable tell =
          progress -> listeners.forEach(listener -> listener.suspended(model.launch(), null));
      Job.createSystem("Show GPU stop", tell).schedule();
    }
  }
}
