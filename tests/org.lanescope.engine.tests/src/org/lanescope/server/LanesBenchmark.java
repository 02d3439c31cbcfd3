package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.server.ServerRig.await;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lanescope.core.Focus;
import org.lanescope.core.LaneTable;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.ValueRequests;

/** Prints how long the Lanes view waits for ten expressions in 64 lanes, protocol included. */
class LanesBenchmark {
  private static final int ROUNDS = 101;
  private static final double GOAL_MILLISECONDS = 20;
  private static final List<String> EXPRESSIONS =
      List.of(
          "v",
          "v * distance + steps",
          "sample",
          "strength",
          "samples[blockIdx.x * blockDim.x + threadIdx.x]",
          "row[1]",
          "particle.mass",
          "particle.flags.phase",
          "particle.path.terms[threadIdx.x % 3]",
          "$v3");

  /** Unlike the time that passes, this changes little when the machine is busy. */
  private static long processorTime() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    return Arrays.stream(threads.getAllThreadIds())
        .map(threads::getThreadCpuTime)
        .filter(time -> time > 0)
        .sum();
  }

  @Test
  void tenExpressionsOverAWave() throws Exception {
    try (ServerRig rig = new ServerRig()) {
      Engine engine = ValueRequestsTest.stopped(rig);
      var query =
          new ValueRequests.LaneQuery(new Focus(new WaveId(1), 0, 0), EXPRESSIONS, false, null);
      double[] times = new double[ROUNDS];
      long processorBefore = processorTime();
      for (int round = 0; round < ROUNDS; round++) {
        long start = System.nanoTime();
        LaneTable table = await(engine.acrossLanes(query));
        times[round] = (System.nanoTime() - start) / 1e6;
        assertThat(table.columns()).allMatch(column -> column.summary().count() == 64);
      }
      System.out.printf(
          "Processor time of both ends, mean of all rounds: %.1f ms%n",
          (processorTime() - processorBefore) / 1e6 / ROUNDS);
      double median = Arrays.stream(times).sorted().toArray()[ROUNDS / 2];
      System.out.printf(
          "Ten expressions over 64 lanes: %.1f ms (first round %.1f ms, second %.1f ms); ratio to"
              + " the goal of 20 ms %.2f%n",
          median, times[0], times[1], median / GOAL_MILLISECONDS);
    }
  }
}
