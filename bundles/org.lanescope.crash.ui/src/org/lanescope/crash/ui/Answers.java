package org.lanescope.crash.ui;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.lanescope.core.LanescopeException;
import org.lanescope.protocol.Wire;

/** Waits for an engine in a job. */
final class Answers {
  private static final long POLL_MILLIS = 50;

  private Answers() {}

  /** A refusal is thrown as a {@link LanescopeException}. */
  static <T> T await(CompletableFuture<T> answer, IProgressMonitor monitor) {
    while (!answer
        .handle((_, _) -> true)
        .completeOnTimeout(false, POLL_MILLIS, TimeUnit.MILLISECONDS)
        .join()) {
      if (monitor.isCanceled()) {
        throw new OperationCanceledException();
      }
    }
    if (answer.isCompletedExceptionally()) {
      throw new LanescopeException(Wire.messageOf(answer.exceptionNow()));
    }
    return answer.join();
  }
}
