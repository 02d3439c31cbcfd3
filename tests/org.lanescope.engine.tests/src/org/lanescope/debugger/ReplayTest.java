package org.lanescope.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lanescope.debugger.HistoryRuns.place;
import static org.lanescope.debugger.HistoryRuns.runTo;
import static org.lanescope.debugger.HistoryRuns.start;
import static org.lanescope.debugger.HistoryRuns.stateOf;
import static org.lanescope.debugger.HistoryRuns.stoppedAt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.History;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Reversible;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveState;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.WaveKind;

/** The past is what was read from the target on the way forward. */
class ReplayTest {
  private static History historyOf(ConsoleDriver gpu) {
    return gpu.debugger().past().history();
  }

  @ParameterizedTest
  @CsvSource({"gfx90a,0,1", "gfx1030,2,4"})
  void anyStepsForwardAndThenBackRestoreEveryRegisterAndByte(
      String architecture, int level, long seed) {
    try (ConsoleDriver gpu = runTo(start(architecture, level), "mix-round", "mix 2 1000")) {
      walkAtRandom(gpu, new Random(seed), 8);
    }
  }

  @Tag("full")
  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201"})
  void theyDoOnEveryArchitecture(String architecture) {
    for (int level : new int[] {0, 2}) {
      Hip build = Hip.fixture("debugger/" + HistoryRuns.SOURCE).wave(WaveKind.usual(architecture));
      var driver = new ConsoleDriver(build.optimize(level).executable(), architecture);
      try (ConsoleDriver gpu = runTo(driver, "mix-round", "mix 3 1000")) {
        walkAtRandom(gpu, new Random(architecture.hashCode() + level), 25);
      }
    }
  }

  /** Each round begins somewhat further on, so that its steps are partly old and partly new. */
  private static void walkAtRandom(ConsoleDriver gpu, Random random, int rounds) {
    for (int round = 0; round < rounds; round++) {
      List<Wave> waves =
          gpu.debugger().inspector().target().waves().stream()
              .filter(wave -> wave.state() != WaveState.AT_BARRIER)
              .toList();
      gpu.text("wave " + waves.get(random.nextInt(waves.size())).id());
      int steps = 1 + random.nextInt(1 << random.nextInt(9));
      Map<String, Long> before = stateOf(gpu);
      gpu.text("stepi " + steps);
      Map<String, Long> after = stateOf(gpu);
      assertThat(after).isNotEqualTo(before);
      gpu.text("reverse-stepi " + steps);
      assertThat(stateOf(gpu)).as("%d steps back in round %d", steps, round).isEqualTo(before);
      gpu.text("stepi " + steps);
      assertThat(stateOf(gpu)).as("the same %d steps again", steps).isEqualTo(after);
      gpu.text("reverse-stepi " + random.nextInt(steps));
    }
  }

  @Test
  void everyStopOfALongRunIsFoundAgainInAnyOrder() {
    try (ConsoleDriver gpu = start("gfx90a", 2)) {
      Map<Long, Map<String, Long>> seen = new HashMap<>();
      runTo(gpu, "mix-round", "mix 30 1000");
      for (int stop = 0; stop < 4; stop++) {
        gpu.text("set var *(int*)" + HistoryRuns.cell(gpu, 5) + " = " + stop);
        long now = historyOf(gpu).now();
        seen.put(now, stateOf(gpu));
        gpu.suspendWhen(() -> historyOf(gpu).now() > now + 600_000);
        gpu.stop("continue");
      }
      assertThat(historyOf(gpu).end())
          .as("the instructions of several checkpoints")
          .isGreaterThan(2 << 20);
      List<Long> moments = new ArrayList<>(seen.keySet());
      moments.addAll(seen.keySet());
      Collections.shuffle(moments, new Random(7));
      for (long moment : moments) {
        gpu.text("travel " + moment);
        assertThat(stateOf(gpu)).as("moment %d", moment).isEqualTo(seen.get(moment));
      }
    }
  }

  @Test
  void aVisitToThePastLeavesTheResultsAsTheyWere() {
    assertThat(outputAfter("reverse-continue", "next 3", "info masks", "travel end"))
        .isEqualTo(outputAfter());
  }

  private static String outputAfter(String... commands) {
    try (ConsoleDriver gpu = runTo(start("gfx1030", 2), "mix-round", "mix 70 5")) {
      gpu.text("next 9");
      Stream.of(commands).forEach(gpu::text);
      assertThat(gpu.json("continue").get("exit").getAsInt()).isZero();
      return gpu.output();
    }
  }

  @Test
  void printfIsNotRepeatedAndReturnsWhatItDid() {
    try (ConsoleDriver gpu = stoppedAt("printed", "chatty 1")) {
      String length = gpu.value("print length");
      Await.until(() -> gpu.output().endsWith("\n"));
      assertThat(length).isEqualTo(String.valueOf(gpu.output().length()));
      gpu.text("reverse-continue");
      gpu.text("advance " + place("printed"));
      assertThat(gpu.value("print length")).isEqualTo(length);
      gpu.text("travel " + historyOf(gpu).end() / 2);
      gpu.text("continue");
      assertThat(gpu.output()).containsOnlyOnce("wave says 5").contains("first " + length + " 5,");
    }
  }

  /** The program checks its own results. Its {@code malloc} and grid barrier are replayed. */
  @Tag("full")
  @ParameterizedTest
  @CsvSource({"heap,allocate", "heap,sum_and_free", "cooperative,rotate"})
  void theRuntimesServicesAreReplayed(String scenario, String kernel) {
    Hip services = Hip.fixture("runtime/services.hip").withoutDebugInfo();
    try (var gpu = new ConsoleDriver(services.executable(), "gfx90a")) {
      gpu.text("tbreak " + kernel);
      gpu.stop("run " + scenario);
      String end =
          gpu.text("disassemble " + kernel)
              .lines()
              .filter(line -> line.contains("s_endpgm"))
              .map(line -> line.replaceFirst(".*?(0x\\w+).*", "$1"))
              .findFirst()
              .orElseThrow();
      gpu.text("break *" + end);
      gpu.stop("continue");
      gpu.text("delete");
      long last = historyOf(gpu).end();
      gpu.text("travel " + (last - 1));
      Map<String, Long> state = stateOf(gpu);
      gpu.text("reverse-continue");
      gpu.text("travel " + (last - 1));
      assertThat(stateOf(gpu)).isEqualTo(state);
      assertThat(historyOf(gpu).whole())
          .as("no block was freed")
          .isEqualTo(!kernel.contains("free"));
      gpu.text("reverse-continue");
      assertThat(gpu.json("continue").get("exit").getAsInt()).isZero();
      assertThat(gpu.output()).isEqualTo("done\n");
    }
  }

  @Test
  void anEditInThePastStartsANewFuture() {
    try (ConsoleDriver gpu = stoppedAt("printed", "chatty 1")) {
      gpu.text("reverse-next");
      assertThat(historyOf(gpu).isInThePast()).isTrue();
      assertThatThrownBy(() -> gpu.text("set var *(int*)8 = 1"))
          .isInstanceOf(LanescopeException.class);
      assertThat(historyOf(gpu).isInThePast()).as("after an edit that failed").isTrue();
      gpu.text("set var value = 9");
      assertThat(historyOf(gpu).isInThePast()).isFalse();
      gpu.text("next");
      gpu.text("reverse-next 2");
      assertThat(gpu.value("print value")).isEqualTo("5");
      gpu.text("continue");
      assertThat(gpu.output()).containsOnlyOnce("wave says 5").containsOnlyOnce("wave says 9");
    }
  }

  @Tag("full")
  @Test
  void aTightBudgetGivesUpTheOldestPart() {
    try (ConsoleDriver gpu = start("gfx90a", 2)) {
      gpu.text("set history-limit 1M");
      runTo(gpu, "mixed", "mix 4 15000");
      History history = historyOf(gpu);
      assertThat(history.bytes()).isLessThanOrEqualTo(1 << 20);
      assertThat(history.start()).isBetween(1L, history.end() - 1);
      Map<String, Long> present = stateOf(gpu);
      assertThat(gpu.text("reverse-continue")).startsWith("Stopped: the start of the history.");
      gpu.text("travel " + (history.end() - 1));
      Reversible target = (Reversible) gpu.debugger().inspector().target();
      gpu.text("wave " + target.executingAt(history.end() - 1));
      gpu.text("stepi");
      assertThat(stateOf(gpu)).isEqualTo(present);
    }
  }

  @Test
  void wavesThatDoNotFitTheBudgetRunOnUnrecorded() {
    try (ConsoleDriver gpu = start("gfx90a", 0)) {
      gpu.text("set history-limit 1M");
      runTo(gpu, "mixed", "mix 128 8");
      assertThat(gpu.notices())
          .anyMatch(notice -> notice.startsWith("This dispatch is not recorded"));
      assertThatThrownBy(() -> gpu.text("reverse-stepi")).hasMessageContaining("set history-limit");
      gpu.text("delete");
      assertThat(gpu.json("continue").get("exit").getAsInt()).isZero();
    }
  }

  @Test
  void recordingCanBeTurnedOffAndOnAgain() {
    try (ConsoleDriver gpu = start("gfx90a", 0)) {
      gpu.text("set recording off");
      runTo(gpu, "zero", "count");
      assertThat(historyOf(gpu).bytes()).isZero();
      assertThatThrownBy(() -> gpu.text("reverse-step")).hasMessageContaining("set recording on");
      gpu.text("set recording on");
      Map<String, Long> start = stateOf(gpu);
      gpu.text("advance " + place("take"));
      gpu.text("reverse-continue");
      assertThat(stateOf(gpu)).isEqualTo(start);
      assertThatThrownBy(() -> gpu.text("set history-limit lots")).hasMessageContaining("512M");
      assertThatThrownBy(() -> gpu.text("travel 0")).hasMessageContaining("no moment 0");
    }
  }
}
