package org.lanescope.simulator.speed;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.lanescope.simulator.speed.Contestants.Job;

/** Prints what all checks cost, against a plain run and against Oclgrind's race detection. */
class ChecksBenchmark {

  /** Builds the engine and the programs, and lets Java fill its cache. */
  @BeforeAll
  static void warmUp() {
    for (int run = 0; run < 3; run++) {
      Contestants.lanescope(2, new Job("product", 64, 1));
      Contestants.lanescopeWithChecks(2, new Job("product", 64, 1));
    }
  }

  @Test
  void product() {
    compare(new Job("product", 768, 1), 48);
  }

  @Test
  void reduction() {
    compare(new Job("reduction", 1 << 22, 12), 1 << 14);
  }

  @Test
  void stencil() {
    compare(new Job("stencil", 2048, 12), 128);
  }

  @Test
  void divergentLoop() {
    compare(new Job("divergent", 1 << 18, 16), 1 << 12);
  }

  private static void compare(Job job, int sizeForOclgrind) {
    double[] rates =
        SimulatorBenchmark.medians(
            () -> Contestants.lanescopeWithChecks(2, job).rate(),
            () -> Contestants.lanescope(2, job).rate(),
            () -> Contestants.oclgrindWithRaces(new Job(job.kernel(), sizeForOclgrind, 1)).rate());
    SimulatorBenchmark.print(
        "%s, -O2, all checks: %.1f times the time of a plain run, %.0f times the speed of oclgrind"
            + " --data-races",
        job.kernel(), rates[1] / rates[0], rates[0] / rates[2]);
  }
}
