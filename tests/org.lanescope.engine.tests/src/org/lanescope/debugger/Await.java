package org.lanescope.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for what another process or thread brings about. */
public final class Await {
  private Await() {}

  public static void until(BooleanSupplier condition) {
    long deadline = System.nanoTime() + Duration.ofMinutes(2).toNanos();
    while (!condition.getAsBoolean()) {
      assertThat(System.nanoTime() > deadline).as("the wait has timed out").isFalse();
      LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
    }
  }
}
