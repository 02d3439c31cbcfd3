package org.lanescope.dbgapi.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Waits for what another process or thread brings about. */
final class Await {
  private Await() {}

  static void until(BooleanSupplier condition) {
    Deadline deadline = Deadline.in(Duration.ofMinutes(2));
    while (!condition.getAsBoolean()) {
      assertThat(deadline.hasPassed()).as("the wait has timed out").isFalse();
      Libc.sleep(Duration.ofMillis(10));
    }
  }
}
