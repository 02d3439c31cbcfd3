package org.lanescope.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.testkit.Hip;

/** What a conditional breakpoint costs on the simulator when a million work-items pass it. */
class ConditionBenchmark {
  private static final int WORKGROUPS = (1 << 20) / 128;
  private static final int ROUNDS = 3;
  private static final String PLACE =
      RunControlContract.SOURCE + ":" + ConsoleDriver.line(RunControlContract.SOURCE, "fill");

  /** The second reads a variable in every lane, as no term of it is the same for a whole wave. */
  private static final List<String> CONDITIONS = List.of("blockIdx.x == 3 && v < -5", "v < -5");

  @Test
  void aMillionWorkItemsPassACondition() {
    for (int level : new int[] {0, 2}) {
      Path program =
          Hip.fixture("debugger/" + RunControlContract.SOURCE)
              .arch("gfx90a")
              .optimize(level)
              .executable();
      compare(program, level);
    }
  }

  private static void compare(Path program, int level) {
    List<Long> without = new ArrayList<>();
    Map<String, List<Long>> with = new LinkedHashMap<>();
    // Optimised runs are short, and need more rounds until the JVM has compiled what they use.
    for (int round = 0; round < (level == 0 ? ROUNDS : 3 * ROUNDS); round++) {
      without.add(time(program, "info breakpoints"));
      for (String condition : CONDITIONS) {
        with.computeIfAbsent(condition, _ -> new ArrayList<>())
            .add(time(program, "break " + PLACE + " if " + condition));
      }
    }
    with.forEach(
        (condition, nanos) ->
            System.out.printf(
                "-O%d, if %s: %.0f ms; without it %.0f ms; ratio %.2f%n",
                level, condition, median(nanos), median(without), median(nanos) / median(without)));
  }

  private static long time(Path program, String preparation) {
    try (ConsoleDriver gpu = new ConsoleDriver(program, "gfx90a")) {
      gpu.text(preparation);
      long start = System.nanoTime();
      String end = gpu.text("run " + WORKGROUPS);
      long nanos = System.nanoTime() - start;
      assertThat(end).isEqualTo("The program exited normally.");
      assertThat(gpu.notices()).noneMatch(notice -> notice.contains("never set"));
      return nanos;
    }
  }

  private static double median(List<Long> nanos) {
    return nanos.stream().sorted().toList().get(nanos.size() / 2) / 1e6;
  }
}
