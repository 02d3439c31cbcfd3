package org.lanescope.dbgapi.live;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.lanescope.dbgapi.binding.Library;

/**
 * Holds up the JVM's exit, as on SIGTERM, until a program has been let go. Only the thread that
 * traces it can do that, so it is interrupted, and is expected to close its target.
 */
public final class ExitRequest implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static volatile boolean made;

  private final Thread tracer = Thread.currentThread();
  private final CountDownLatch released = new CountDownLatch(1);

  ExitRequest(Library library) {
    library.beforeExit(this::make);
  }

  /** Whether the JVM is exiting, and waits for a target to be closed. */
  public static boolean isMade() {
    return made;
  }

  private void make() {
    if (released.getCount() > 0) {
      made = true;
      tracer.interrupt();
      try {
        released.await(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
      }
    }
  }

  @Override
  public void close() {
    released.countDown();
  }
}
