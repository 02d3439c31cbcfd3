package org.lanescope.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.testkit.Hip;

/** What a conditional breakpoint costs on the simulator when a million work-items pass it. */
class ConditionBenchmark {
  private static final int WORKGROUPS = (1 << 20) / 128;
  private static final int ROUNDS = 5;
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
      CONDITIONS.forEach(condition -> compare(program, level, condition));
    }
  }

  private static void compare(Path program, int level, String condition) {
    List<Long> without = new ArrayList<>();
    List<Long> with = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      without.add(time(program, "info breakpoints"));
      with.add(time(program, "break " + PLACE + " if " + condition));
    }
    System.out.printf(
        "-O%d, if %s: %.0f ms; without it %.0f ms; ratio %.2f%n",
        level, condition, median(with), median(without), median(with) / median(without));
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
