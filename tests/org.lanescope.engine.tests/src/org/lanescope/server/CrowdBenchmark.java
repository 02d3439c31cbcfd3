package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.server.ServerRig.await;

import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.lanescope.core.StepKind;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.Overview;
import org.lanescope.testkit.Heap;
import org.lanescope.testkit.Straggler;

/** Prints what many waves cost the engine, protocol included. */
class CrowdBenchmark {
  private static final int STEPS = 201;
  private static final int GROUPINGS = 41;
  private static final int STRAGGLER = 3;

  private record Cost(double step, double grouping, double megabytes) {}

  @Test
  void fromFourWavesToEightFullGpus() throws Exception {
    measure(1, 400);
    Cost eight = measure(8, Straggler.FULL_GPU);
    Cost one = measure(1, Straggler.FULL_GPU);
    Cost few = measure(1, 4);
    System.out.printf(
        Locale.ROOT,
        "A step among 4 waves: %.2f ms; among 9,728: %.2f ms, ratio %.1f; on eight such GPUs: %.2f"
            + " ms, ratio %.1f%n",
        few.step,
        one.step,
        one.step / few.step,
        eight.step,
        eight.step / few.step);
    System.out.printf(
        Locale.ROOT,
        "Grouping 9,728 waves: %.0f ms and %.1f MB; eight times as many: %.0f ms and %.1f MB;"
            + " ratios %.1f and %.1f%n",
        one.grouping,
        one.megabytes,
        eight.grouping,
        eight.megabytes,
        eight.grouping / one.grouping,
        eight.megabytes / one.megabytes);
  }

  private static Cost measure(int gpus, int waves) throws Exception {
    try (StoppedCrowd crowd =
        new StoppedCrowd(new Node(gpus), waves, Straggler.arguments(waves, STRAGGLER))) {
      double step = medianMillis(STEPS, () -> {}, () -> stepAsTheViewsDo(crowd));
      double grouping =
          medianMillis(GROUPINGS, crowd::forget, () -> await(crowd.engine().overview()));
      assertThat(await(crowd.engine().overview()).dispatches())
          .hasSize(gpus)
          .allMatch(dispatch -> dispatch.waveCount() == waves);
      long with = Heap.liveBytes();
      crowd.forget();
      return new Cost(step, grouping, (with - Heap.liveBytes()) / 1e6);
    }
  }

  private static Overview stepAsTheViewsDo(StoppedCrowd crowd) throws InterruptedException {
    Overview overview = crowd.step(STRAGGLER, StepKind.OVER);
    await(crowd.engine().timeline(new Engine.WaveRef(new WaveId(STRAGGLER))));
    return overview;
  }

  private static double medianMillis(int rounds, Runnable prepare, Callable<Overview> work)
      throws Exception {
    long[] times = new long[rounds];
    for (int round = 0; round < rounds; round++) {
      prepare.run();
      long start = System.nanoTime();
      work.call();
      times[round] = System.nanoTime() - start;
    }
    Arrays.sort(times);
    return times[rounds / 2] / 1e6;
  }
}
