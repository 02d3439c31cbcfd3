package org.lanescope.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lanescope.debugger.HistoryRuns.brief;
import static org.lanescope.debugger.HistoryRuns.place;
import static org.lanescope.debugger.HistoryRuns.stateOf;
import static org.lanescope.debugger.HistoryRuns.stoppedAt;

import com.google.gson.JsonObject;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.Recording;
import org.lanescope.testkit.Checkout;

/** Stepping and running backwards, in the console. */
class ReverseSteppingTest {
  private static final String STEPPING = "stepping.hip";

  private static int line(String marker) {
    return ConsoleDriver.line(STEPPING, marker);
  }

  private static ConsoleDriver walking(String marker, String architecture, int level) {
    var gpu =
        new ConsoleDriver(
            ConsoleDriver.fixture(STEPPING).optimize(level).executable(), architecture);
    gpu.text("tbreak " + STEPPING + ":" + line(marker));
    gpu.stop("run");
    return gpu;
  }

  private static String whereIs(JsonObject stop) {
    return stop.get("function") + ":" + stop.get("line") + " " + stop.get("pc");
  }

  @ParameterizedTest
  @CsvSource({
    "step,gfx90a,0",
    "next,gfx90a,0",
    "step,gfx1030,0",
    "step,gfx90a,2",
    "next,gfx1030,2"
  })
  void steppingBackRetracesTheWayForward(String command, String architecture, int level) {
    try (ConsoleDriver gpu = walking("call", architecture, level)) {
      List<String> forward = new ArrayList<>();
      JsonObject stop;
      do {
        stop = gpu.stop(command);
        forward.add(whereIs(stop));
      } while (stop.get("line").getAsInt() != line("store"));
      forward.removeLast();
      assertThat(forward.stream().map(_ -> whereIs(gpu.stop("reverse-" + command))).toList())
          .hasSizeGreaterThan(5)
          .isEqualTo(forward.reversed());
    }
  }

  @Test
  void reverseFinishGoesToTheCallOfARealAndOfAnInlinedFunction() {
    try (ConsoleDriver gpu = walking("factorial-base", "gfx90a", 0)) {
      assertThat(gpu.lineAfter("reverse-finish")).isEqualTo(line("factorial-call"));
      assertThat(gpu.value("print n")).isEqualTo("2");
      gpu.text("up");
      assertThat(gpu.lineAfter("reverse-finish")).isEqualTo(line("recursive"));
      assertThatThrownBy(() -> gpu.text("reverse-finish")).hasMessageContaining("outermost frame");
      gpu.text("tbreak " + STEPPING + ":" + line("seven-return"));
      assertThat(gpu.lineAfter("reverse-continue")).isEqualTo(line("seven-return"));
      assertThat(gpu.lineAfter("reverse-finish")).isEqualTo(line("inlined"));
    }
  }

  @Test
  void reverseNextStopsAtABreakpointInACallAndReverseNextiPassesTheCall() {
    try (ConsoleDriver gpu = walking("triple-return", "gfx90a", 0)) {
      gpu.text("finish");
      assertThat(gpu.lineAfter("reverse-nexti")).isEqualTo(line("call"));
      gpu.text("next");
      gpu.text("break " + STEPPING + ":" + line("triple-first"));
      assertThat(brief(gpu.stop("reverse-next")))
          .isEqualTo("BREAKPOINT at " + line("triple-first") + " in 1:0");
    }
  }

  @Test
  void aWaveGoesNoFurtherBackThanItsFirstInstruction() {
    try (ConsoleDriver gpu = stoppedAt("zero", "count")) {
      assertThat(gpu.stop("reverse-step 9").get("reason").getAsString()).isEqualTo("HISTORY_START");
      assertThat(gpu.text("reverse-stepi")).contains("at its first instruction");
      assertThat(gpu.lineAfter("step")).isEqualTo(HistoryRuns.line("count"));
    }
  }

  @Test
  void runningBackRevisitsTheStopsOfABreakpointWithAllTheirWaves() {
    try (ConsoleDriver gpu = HistoryRuns.start("gfx90a", 0)) {
      gpu.text("break " + place("add"));
      List<Map<String, Long>> stops = new ArrayList<>();
      for (String command : List.of("run count", "continue", "continue")) {
        gpu.stop(command);
        stops.add(stateOf(gpu));
      }
      for (int round : new int[] {1, 0}) {
        assertThat(brief(gpu.stop("reverse-continue"))).isEqualTo(brief("BREAKPOINT", "add", 1, 0));
        assertThat(stateOf(gpu)).isEqualTo(stops.get(round));
      }
      assertThat(gpu.text("reverse-continue")).contains("where the dispatch began");
      for (Map<String, Long> stop : stops) {
        assertThat(gpu.text("continue")).contains("Waves here: 4 of 4");
        assertThat(stateOf(gpu)).isEqualTo(stop);
      }
      assertThat(gpu.json("continue").get("exit").getAsInt()).isZero();
    }
  }

  @Test
  void aNewBreakpointStopsOnceForAllWavesAndAConditionPicksItsLane() {
    try (ConsoleDriver gpu = stoppedAt("last", "count")) {
      gpu.text("break " + place("take"));
      gpu.text("break " + place("add") + " if item == 70 && round == 1 && blockIdx.x == 0");
      assertThat(gpu.lineAfter("reverse-continue")).isEqualTo(HistoryRuns.line("take"));
      assertThat(brief(gpu.stop("reverse-continue"))).isEqualTo(brief("BREAKPOINT", "add", 2, 6));
      assertThat(gpu.value("print sum")).isEqualTo("1");
      assertThat(gpu.stop("reverse-continue").get("reason").getAsString())
          .isEqualTo("HISTORY_START");
    }
  }

  @Test
  void runningBackStopsBeforeAWatchedWriteAndRunningOnAfterIt() {
    try (ConsoleDriver gpu = stoppedAt("last", "count")) {
      gpu.text("watch cells[130]");
      gpu.text("watch tile[3]");
      assertThat(brief(gpu.stop("reverse-continue")))
          .isEqualTo(brief("WATCHPOINT", "publish", 3, 2));
      assertThat(gpu.value("print cells[130]")).isEqualTo("0");
      assertThat(brief(gpu.stop("reverse-continue")))
          .isEqualTo(brief("WATCHPOINT", "share", 1, 61));
      assertThat(gpu.value("print tile[3]")).isEqualTo("0");
      assertThat(gpu.text("continue")).contains("old value 0, new value 67");
      assertThat(gpu.text("continue")).contains("old value 0, new value 66");
    }
  }

  @Test
  void theEndOfTheLastWaveCanBeUndone() {
    try (ConsoleDriver gpu = stoppedAt("chatted", "chatty 1")) {
      gpu.text("next 9");
      assertThat(gpu.text("next 9")).contains("no wave is resident");
      assertThat(gpu.stop("reverse-next").get("function").getAsString()).isEqualTo("chatty");
      assertThat(gpu.json("continue").get("exit").getAsInt()).isZero();
    }
  }

  @Test
  void aLongSearchCanBeSuspended() {
    try (ConsoleDriver gpu = stoppedAt("share", "count 2 2000")) {
      gpu.text("break mix");
      gpu.suspendWhen(() -> gpu.debugger().past().history().isInThePast());
      assertThat(gpu.stop("reverse-continue").get("reason").getAsString()).isEqualTo("SUSPENDED");
      gpu.text("continue");
      // Work-item 58 adds the numbers up to 2000 to its own.
      assertThat(gpu.output()).startsWith("first " + (58 + 2000 * 2001 / 2) + " ");
    }
  }

  @Test
  void inNonStopModeGoingBackHoldsAllWaves() {
    try (ConsoleDriver gpu = HistoryRuns.start("gfx90a", 0)) {
      gpu.text("set non-stop on");
      gpu.text("tbreak " + place("share") + " if item == 0 && blockIdx.x == 0");
      assertThat(gpu.stop("run count").get("othersRun").getAsBoolean()).isTrue();
      assertThat(gpu.stop("reverse-next").get("othersRun").getAsBoolean()).isFalse();
      assertThat(gpu.json("continue -a").get("exit").getAsInt()).isZero();
      assertThat(gpu.output()).startsWith("first 64 65,");
    }
  }

  @Test
  void aTargetWithoutHistoryRefusesWithTheCure() {
    try (var debugger =
        new Debugger(
            ConsoleDriver.SIMULATOR.disassemblers(), new ConsoleDriver(Path.of(""), "gfx90a"))) {
      InvocationHandler idle =
          (_, method, _) -> method.getReturnType() == List.class ? List.of() : null;
      Class<?>[] abilities = {ControlledTarget.class};
      debugger.attach(
          (ControlledTarget) Proxy.newProxyInstance(getClass().getClassLoader(), abilities, idle),
          true);
      assertThatThrownBy(debugger::past)
          .hasMessageContainingAll("keeps no history", "--target simulator");
    }
  }

  @Test
  void aLogRefusesWithTheCure() {
    try (ConsoleDriver gpu = HistoryRuns.start("gfx90a", 0)) {
      assertThatThrownBy(() -> gpu.text("reverse-step")).hasMessageContaining("\"run\"");
      var log =
          new Recording.Log(List.of(Checkout.fixture("snapshot/format-1.log")), null, List.of());
      gpu.debugger().open(ConsoleDriver.SIMULATOR.open(log));
      gpu.debugger().begin();
      assertThatThrownBy(() -> gpu.text("reverse-continue"))
          .hasMessageContainingAll("no history", "--target simulator");
    }
  }
}
