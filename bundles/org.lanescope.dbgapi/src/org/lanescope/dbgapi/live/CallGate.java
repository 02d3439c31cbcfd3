package org.lanescope.dbgapi.live;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Keeps the simulator from waiting for an answer from a host that GDB has stopped. */
final class CallGate {
  /** Past this the host is stopped all the same: the thread in the call may be the one at fault. */
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private final Semaphore permit = new Semaphore(1, true);
  private boolean closed;

  /** For the simulator's thread. */
  void pass(Duration patience, Runnable exchange) {
    if (acquire(patience)) {
      try {
        exchange.run();
      } finally {
        permit.release();
      }
    }
  }

  void close() {
    closed = closed || acquire(PATIENCE);
  }

  void open() {
    if (closed) {
      closed = false;
      permit.release();
    }
  }

  private boolean acquire(Duration patience) {
    try {
      return permit.tryAcquire(patience.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
