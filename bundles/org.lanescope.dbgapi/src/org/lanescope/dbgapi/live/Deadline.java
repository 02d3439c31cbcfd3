package org.lanescope.dbgapi.live;

import java.time.Duration;

/** A moment up to which something is waited for. */
record Deadline(long nanoTime) {
  static Deadline in(Duration time) {
    return new Deadline(System.nanoTime() + time.toNanos());
  }

  boolean hasPassed() {
    return System.nanoTime() - nanoTime >= 0;
  }
}
