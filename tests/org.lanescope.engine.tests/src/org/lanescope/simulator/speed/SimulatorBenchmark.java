package org.lanescope.simulator.speed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.lanescope.simulator.speed.Contestants.Job;
import org.lanescope.testkit.Command;

/**
 * Prints the simulator's speed against Oclgrind's, PoCL's and its own in other modes. Each figure
 * is the median of interleaved rounds, of which {@code LANESCOPE_ROUNDS} gives the number.
 */
class SimulatorBenchmark {
  private static final int ROUNDS =
      Integer.parseInt(System.getenv().getOrDefault("LANESCOPE_ROUNDS", "3"));
  private static final Job TRIVIAL = new Job("idle", 1, 1);
  private static final Job PRODUCT = new Job("product", 1024, 1);

  /** Builds the engine and the programs, and lets Java and PoCL fill their caches. */
  @BeforeAll
  static void warmUp() {
    for (int run = 0; run < 3; run++) {
      Contestants.lanescope(run == 0 ? 0 : 2, new Job("product", 64, 1));
      Contestants.debugger(TRIVIAL);
    }
    Stream.of("product", "reduction", "stencil", "divergent")
        .forEach(kernel -> Contestants.pocl(new Job(kernel, 256, 1)));
  }

  @Test
  void product() {
    double[] rates =
        medians(
            () -> Contestants.oclgrind(new Job("product", 64, 1)).rate(),
            () -> Contestants.pocl(PRODUCT).rate(),
            () -> Contestants.lanescope(2, PRODUCT).rate(),
            () -> Contestants.lanescope(0, new Job("product", 256, 1)).rate(),
            () -> Contestants.lanescopeOnOneCore(PRODUCT).rate(),
            () -> Contestants.lanescopeOnEachCore(PRODUCT).rate());
    printAgainst("product 1024, -O2", rates[2], rates[0], rates[1]);
    printAgainst("product 256, -O0", rates[3], rates[0], rates[1]);
    print(
        "%d cores give %.2f times the speed of one; a separate run on each gives %.2f",
        Runtime.getRuntime().availableProcessors(), rates[2] / rates[4], rates[5] / rates[4]);
  }

  @Test
  void reduction() {
    compare(new Job("reduction", 1 << 22, 12), 1 << 15);
  }

  @Test
  void stencil() {
    // Java's warm-up is half of the shorter run, here and in the divergent loop.
    compare(new Job("stencil", 2048, 12), 256);
    compare(new Job("stencil", 2048, 60), 256);
  }

  @Test
  void divergentLoop() {
    compare(new Job("divergent", 1 << 18, 16), 1 << 13);
    compare(new Job("divergent", 1 << 18, 80), 1 << 13);
  }

  @Test
  void debugger() {
    double[] seconds =
        medians(
            () -> Contestants.debugger(PRODUCT).seconds(),
            () -> Contestants.lanescopeOnOneThread(PRODUCT).seconds());
    print(
        "debugger %.2f s, plain run on one thread %.2f s: ratio %.2f",
        seconds[0], seconds[1], seconds[0] / seconds[1]);
  }

  @Test
  void suspend() throws Exception {
    List<String> endless = new Job("product", 1024, 1000).arguments();
    double[] times = Suspensions.measure(Contestants.hip(2).executable(), endless, 9);
    double first = times[0];
    Arrays.sort(times);
    print(
        "Suspend answers in %.0f ms (median of %d), the first time in %.0f ms, at worst in %.0f ms",
        times[times.length / 2], times.length, first, times[times.length - 1]);
  }

  @Test
  void trivialProgram() {
    double[] seconds =
        medians(
            () -> Contestants.lanescope(2, TRIVIAL).seconds(), SimulatorBenchmark::bareJavaSeconds);
    print(
        "trivial program %.2f s, java -version %.2f s: ratio %.1f",
        seconds[0], seconds[1], seconds[0] / seconds[1]);
  }

  @Test
  void memory() {
    double small = Contestants.peakMegabytes(new Job("idle", 100_000, 1));
    double large = Contestants.peakMegabytes(new Job("idle", 1_000_000, 1));
    print(
        "peak memory with 4,000,000 waves %.0f MB, with 400,000 %.0f MB: ratio %.2f",
        large, small, large / small);
  }

  private static void compare(Job job, int sizeForOclgrind) {
    double[] rates =
        medians(
            () -> Contestants.lanescope(2, job).rate(),
            () -> Contestants.oclgrind(new Job(job.kernel(), sizeForOclgrind, 1)).rate(),
            () -> Contestants.pocl(new Job(job.kernel(), job.size(), 4)).rate());
    printAgainst(
        "%s, -O2, %d launches".formatted(job.kernel(), job.repeats()),
        rates[0],
        rates[1],
        rates[2]);
  }

  private static void printAgainst(String what, double ours, double oclgrind, double pocl) {
    print(
        "%s: %.1f million a second, %.0f times Oclgrind, PoCL %.1f times faster",
        what, ours / 1e6, ours / oclgrind, pocl / ours);
  }

  private static double bareJavaSeconds() {
    long start = System.nanoTime();
    Command.output(System.getProperty("java.home") + "/bin/java", "-version");
    return (System.nanoTime() - start) / 1e9;
  }

  static double[] medians(DoubleSupplier... measurements) {
    List<double[]> rounds = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      rounds.add(Stream.of(measurements).mapToDouble(DoubleSupplier::getAsDouble).toArray());
    }
    double[] medians = new double[measurements.length];
    for (int i = 0; i < medians.length; i++) {
      int column = i;
      medians[i] = rounds.stream().mapToDouble(row -> row[column]).sorted().toArray()[ROUNDS / 2];
    }
    return medians;
  }

  static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
