package org.lanescope.simulator.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.History;
import org.lanescope.simulator.speed.Contestants.Job;

/** Prints what recording costs under the debugger, and how long it takes to go back. */
class HistoryBenchmark {
  private static final int ROUNDS = 3;
  private static final long LONG_RUN = 100_000_000;
  private static final int STEPS = 21;

  private static ConsoleDriver driver() {
    return new ConsoleDriver(Contestants.hip(2).executable(), "gfx90a");
  }

  @Test
  void recording() {
    for (Job job :
        List.of(
            new Job("product", 448, 1),
            new Job("reduction", 1 << 21, 1),
            new Job("stencil", 2048, 1),
            new Job("divergent", 1 << 17, 1))) {
      seconds(job, "on");
      double[] ratios = new double[ROUNDS];
      Arrays.setAll(ratios, _ -> seconds(job, "on") / seconds(job, "off"));
      print("%s: recording takes %.2f times as long", job.kernel(), median(ratios));
    }
  }

  /** The processor time of the debugger's thread, and the pauses in which garbage is collected. */
  private static double clock() {
    long pauses =
        ManagementFactory.getGarbageCollectorMXBeans().stream()
            .mapToLong(collector -> collector.getCollectionTime())
            .sum();
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9 + pauses / 1e3;
  }

  private static double seconds(Job job, String recording) {
    try (ConsoleDriver gpu = driver()) {
      gpu.text("set recording " + recording);
      double start = clock();
      gpu.text("run " + String.join(" ", job.arguments()));
      double seconds = clock() - start;
      assertThat(gpu.output()).startsWith("verified ");
      return seconds;
    }
  }

  @Test
  void goingBack() {
    try (ConsoleDriver gpu = driver()) {
      gpu.suspendWhen(() -> gpu.debugger().past().history().end() > LONG_RUN);
      double run = milliseconds(gpu, "run product 1536 1");
      History history = gpu.debugger().past().history();
      assertThat(history.end() - history.start()).isGreaterThan(LONG_RUN);
      for (String command : List.of("reverse-stepi", "reverse-next", "info masks")) {
        double[] times = new double[STEPS];
        Arrays.setAll(times, _ -> milliseconds(gpu, command));
        print(
            "%s after %d million instructions: the first %.0f ms, the median %.0f ms, the worst"
                + " %.0f ms",
            command,
            history.end() / 1_000_000,
            times[0],
            median(times),
            Arrays.stream(times).max().orElseThrow());
      }
      gpu.text("break unused");
      print(
          "a search of the whole history takes %.1f times as long as the run did",
          milliseconds(gpu, "reverse-continue") / run);
      print(
          "the history takes %d MiB; Java's heap has grown to %d MiB",
          history.bytes() >> 20, Runtime.getRuntime().totalMemory() >> 20);
    }
  }

  private static double milliseconds(ConsoleDriver gpu, String command) {
    double start = clock();
    gpu.text(command);
    return (clock() - start) * 1e3;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
