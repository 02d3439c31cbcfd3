package org.lanescope.dsf.breakpoints;

import java.util.concurrent.ConcurrentLinkedQueue;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;

/** Changes markers in order. They need the workspace's lock, so this is done in a job. */
final class WorkspaceQueue {
  private final ConcurrentLinkedQueue<ICoreRunnable> work = new ConcurrentLinkedQueue<>();
  private final Job job;

  WorkspaceQueue(String name) {
    job = Job.createSystem(name, this::drain);
  }

  void add(ICoreRunnable change) {
    work.add(change);
    // A closing workbench takes no more jobs, and keeps none of these markers.
    if (Platform.isRunning() && !Job.getJobManager().isSuspended()) {
      job.schedule();
    }
  }

  private void drain(IProgressMonitor progress) {
    for (ICoreRunnable change = work.poll(); change != null; change = work.poll()) {
      try {
        change.run(progress);
      } catch (CoreException deleted) {
        // Nothing is left to mark.
        continue;
      }
    }
  }
}
