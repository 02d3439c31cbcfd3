package org.lanescope.simulator.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The threads that work a shift: the caller's, and helpers that end after an idle minute. */
final class Crew {
  private static final ExecutorService HELPERS =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().name("workgroups-", 1).factory());

  private Crew() {}

  /** Returns when all threads are done, with the latest of their clocks. */
  static long work(Shift shift, int threads) {
    List<CompletableFuture<Long>> helpers = new ArrayList<>();
    for (int i = 1; i < threads; i++) {
      helpers.add(CompletableFuture.supplyAsync(shift::work, HELPERS));
    }
    long clock = 0;
    try {
      clock = shift.work();
    } finally {
      for (CompletableFuture<Long> helper : helpers) {
        clock = Math.max(clock, helper.join());
      }
    }
    return clock;
  }
}
