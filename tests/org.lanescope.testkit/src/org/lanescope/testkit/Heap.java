package org.lanescope.testkit;

import java.lang.management.ManagementFactory;

/** Weighs what is alive in this JVM. */
public final class Heap {
  private Heap() {}

  /** The serial collector leaves some garbage in place in three collections out of four. */
  public static long liveBytes() {
    long least = Long.MAX_VALUE;
    for (int collection = 0; collection < 4; collection++) {
      System.gc();
      least = Math.min(least, ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
    }
    return least;
  }
}
