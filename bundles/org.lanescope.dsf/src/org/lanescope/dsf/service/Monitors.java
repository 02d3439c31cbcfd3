package org.lanescope.dsf.service;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.eclipse.cdt.dsf.concurrent.DataRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.IDsfStatusConstants;
import org.eclipse.cdt.dsf.concurrent.RequestMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.lanescope.protocol.Wire;

/** Completes DSF's request monitors from futures. */
final class Monitors {
  /** Some of CDT's views wait for a monitor on the UI thread, so no wait may be endless. */
  private static final long PATIENCE_SECONDS = 10;

  private Monitors() {}

  static <T> void answer(
      DataRequestMonitor<T> monitor, Supplier<CompletableFuture<? extends T>> request) {
    complete(monitor, () -> request.get().thenAccept(monitor::setData));
  }

  /** The request may refuse by throwing a {@link LanescopeException}. */
  static void complete(RequestMonitor monitor, Supplier<CompletableFuture<?>> request) {
    complete(monitor, request, IStatus.ERROR);
  }

  /** For a question about something that may just have ended, which is nobody's error. */
  static <T> void answerIfAlive(
      DataRequestMonitor<T> monitor, Supplier<CompletableFuture<? extends T>> request) {
    complete(monitor, () -> request.get().thenAccept(monitor::setData), IStatus.WARNING);
  }

  private static void complete(
      RequestMonitor monitor, Supplier<CompletableFuture<?>> request, int severity) {
    CompletableFuture.completedFuture(request)
        .thenCompose(started -> started.get().thenApply(result -> Status.OK_STATUS))
        .exceptionally(failure -> failed(severity, Wire.sentenceOf(failure)))
        .completeOnTimeout(
            failed(severity, "The debug engine does not answer."),
            PATIENCE_SECONDS,
            TimeUnit.SECONDS)
        .thenAccept(monitor::done);
  }

  static void unsupported(RequestMonitor monitor, String message) {
    monitor.done(
        new Status(
            IStatus.ERROR, Monitors.class, IDsfStatusConstants.NOT_SUPPORTED, message, null));
  }

  private static IStatus failed(int severity, String message) {
    return new Status(severity, Monitors.class, IDsfStatusConstants.REQUEST_FAILED, message, null);
  }
}
