package org.lanescope.launch;

import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.DispatchProgress;
import org.lanescope.core.NameFolding;
import org.lanescope.dsf.EngineListener;

/** Shows a long dispatch in the status bar and the Progress view. */
final class DispatchJob extends Job {
  private static final int STEPS = 1000;
  private static final long CANCEL_POLL_MILLIS = 50;

  /** An empty one ends the job. */
  private final BlockingQueue<Optional<DispatchProgress>> news = new LinkedBlockingQueue<>();

  private final Runnable onCancel;

  private DispatchJob(String kernel, Runnable onCancel) {
    super("Simulating " + NameFolding.fold(kernel));
    this.onCancel = onCancel;
  }

  /** Starts a job for each long dispatch of an engine. */
  static final class Starter implements EngineListener {
    private final Runnable onCancel;
    private @Nullable DispatchJob job;

    Starter(Runnable onCancel) {
      this.onCancel = onCancel;
    }

    @Override
    public synchronized void dispatchProgressed(DispatchProgress progress) {
      if (job == null) {
        job = new DispatchJob(progress.kernel(), onCancel);
        job.schedule();
      }
      job.news.add(Optional.of(progress));
    }

    @Override
    public synchronized void dispatchProgressEnded() {
      if (job != null) {
        job.news.add(Optional.empty());
        job = null;
      }
    }

    @Override
    public void disconnected() {
      dispatchProgressEnded();
    }
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    monitor.beginTask("", STEPS);
    try {
      return follow(monitor);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Status.CANCEL_STATUS;
    }
  }

  private IStatus follow(IProgressMonitor monitor) throws InterruptedException {
    int shown = 0;
    while (!monitor.isCanceled()) {
      Optional<DispatchProgress> next = news.poll(CANCEL_POLL_MILLIS, TimeUnit.MILLISECONDS);
      if (next == null) {
        continue;
      }
      if (next.isEmpty()) {
        return Status.OK_STATUS;
      }
      DispatchProgress progress = next.get();
      int reached = (int) ((double) STEPS * progress.finished() / progress.workgroups());
      monitor.subTask(progress.describe());
      monitor.worked(reached - shown);
      shown = reached;
    }
    onCancel.run();
    return Status.CANCEL_STATUS;
  }
}
