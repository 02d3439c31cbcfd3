package org.lanescope.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lanescope.debugger.HistoryRuns.brief;
import static org.lanescope.debugger.HistoryRuns.line;
import static org.lanescope.debugger.HistoryRuns.runTo;
import static org.lanescope.debugger.HistoryRuns.start;
import static org.lanescope.debugger.HistoryRuns.stateOf;
import static org.lanescope.debugger.HistoryRuns.stoppedAt;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.console.ConsoleDriver;

/** Who wrote a value, why a lane is off, and a wave's mask through time. */
class CausesTest {
  /** Work-item 61 writes tile[3], and work-item 70 cells[70]. */
  @ParameterizedTest
  @CsvSource({"gfx90a,0,64", "gfx1030,0,32", "gfx90a,2,64", "gfx1030,2,32"})
  void memoryLeadsToTheWritingLineWaveAndLane(String architecture, int level, int lanes) {
    try (ConsoleDriver gpu = runTo(start(architecture, level), "share", "count 1")) {
      gpu.text("watch *(int*)" + HistoryRuns.cell(gpu, (1 << 13) - 2));
      gpu.stop("continue");
      assertThat(brief(gpu.stop("who-wrote " + HistoryRuns.cell(gpu, 70))))
          .isEqualTo(brief("LAST_WRITE", "publish", 1 + 70 / lanes, 70 % lanes));
      assertThat(brief(gpu.stop("who-wrote local#12")))
          .isEqualTo(brief("LAST_WRITE", "share", 1 + 61 / lanes, 61 % lanes));
      assertThat(gpu.value("print *(int*)local#12")).isEqualTo("0");
      gpu.text("stepi");
      assertThat(gpu.value("print *(int*)local#12")).isEqualTo("67");
    }
  }

  @Test
  void aVariableLeadsBackThroughAllItsWritesEvenOneThatChangedNothing() {
    try (ConsoleDriver gpu = stoppedAt("take", "count")) {
      gpu.text("wave 2:5");
      for (String before : List.of("3", "1", "0")) {
        assertThat(brief(gpu.stop("who-wrote sum"))).isEqualTo(brief("LAST_WRITE", "add", 2, 5));
        assertThat(gpu.value("print sum")).isEqualTo(before);
      }
      assertThat(brief(gpu.stop("who-wrote sum"))).isEqualTo(brief("LAST_WRITE", "zero", 2, 5));
    }
  }

  @Test
  void aVariableInARegisterIsFollowedToo() {
    try (ConsoleDriver gpu = runTo(start("gfx90a", 2), "publish", "count")) {
      gpu.text("lane 7");
      assertThat(brief(gpu.stop("who-wrote got"))).isEqualTo(brief("LAST_WRITE", "take", 1, 7));
    }
  }

  /** Stepping shows which instruction changed a register last, and a later one may not have. */
  @ParameterizedTest
  @ValueSource(strings = {"$v1", "$vcc", "$scc", "$exec"})
  void aRegistersLaneHasKeptItsValueSinceTheWriteThatIsFound(String register) {
    try (ConsoleDriver gpu = runTo(start("gfx90a", 2), "mix-round", "mix 1 9")) {
      gpu.text("lane 3");
      Map<Long, String> values = new TreeMap<>();
      for (int step = 0; step < 80; step++) {
        gpu.text("stepi");
        values.put(gpu.debugger().past().history().now(), gpu.value("print " + register));
      }
      String value = gpu.value("print " + register);
      JsonObject stop = gpu.stop("who-wrote " + register);
      long written = gpu.debugger().past().history().now();
      assertThat(brief(stop)).startsWith("LAST_WRITE").endsWith(" in 1:3");
      values.keySet().removeIf(moment -> moment <= written);
      assertThat(values.values()).containsOnly(value);
    }
  }

  @Test
  void aFaultLeadsToItsCauseAndComesAgain() {
    try (ConsoleDriver gpu = start("gfx90a", 0)) {
      String fault = brief("MEMORY_VIOLATION", "fault", 2, 6);
      assertThat(brief(gpu.stop("run stray 1"))).isEqualTo(fault);
      Map<String, Long> state = stateOf(gpu);
      assertThat(gpu.text("who-wrote cells[500]")).contains("from the host or an earlier kernel");
      assertThat(stateOf(gpu)).isEqualTo(state);
      assertThatThrownBy(() -> gpu.text("step")).hasMessageContaining("has faulted");
      assertThat(brief(gpu.stop("who-wrote index"))).isEqualTo(brief("LAST_WRITE", "astray", 2, 6));
      assertThat(brief(gpu.stop("continue"))).isEqualTo(fault);
      gpu.text("reverse-next");
      gpu.text("set var index = 0");
      assertThat(gpu.json("continue").get("exit").getAsInt()).isZero();
    }
  }

  @Test
  void theUsersOwnEditIsNamedAndWhatIsStoredNowhereIsRefused() {
    try (ConsoleDriver gpu = stoppedAt("take", "count")) {
      gpu.text("set var tile[9] = 1");
      gpu.text("next 2");
      assertThat(gpu.text("who-wrote tile[9]")).contains("your own edit", "// @take");
      assertThatThrownBy(() -> gpu.text("who-wrote sum + 1"))
          .hasMessageContaining("Name a variable");
      assertThatThrownBy(() -> gpu.text("who-wrote sum = 1")).hasMessageContaining("left side");
      assertThatThrownBy(() -> gpu.text("who-wrote $v999")).hasMessageContaining("no register");
    }
  }

  @ParameterizedTest
  @CsvSource({"gfx90a,1,50", "gfx1030,2,20"})
  void aLaneLeadsToTheBranchThatMaskedIt(String architecture, int wave, int outside) {
    try (ConsoleDriver gpu = runTo(start(architecture, 0), "innermost", "count")) {
      gpu.text("wave " + wave);
      assertThatThrownBy(() -> gpu.text("why-off 2")).hasMessageContaining("is active");
      assertThat(brief(gpu.stop("why-off 3"))).isEqualTo(brief("LANE_MASKED", "inner", wave, 3));
      assertThat(brief(gpu.stop("why-off " + outside)))
          .isEqualTo(brief("LANE_MASKED", "outer", wave, outside));
      String active = "print $exec >> " + outside + " & 1";
      assertThat(gpu.value(active)).endsWith("1");
      gpu.text("stepi");
      assertThat(gpu.value(active)).endsWith("0");
    }
  }

  @Test
  void theTimelineHasTheProgramsMasksAndItsSpansCanBeVisited() {
    try (ConsoleDriver gpu = stoppedAt("last", "count")) {
      Map<String, Long> state = stateOf(gpu);
      List<JsonObject> spans = gpu.list("info masks", "masks");
      assertThat(stateOf(gpu)).isEqualTo(state);
      List<String> masks = gpu.column("info masks", "masks", "exec");
      String all = "0xffffffffffffffff";
      String outer = "0x000000ffffffffff";
      List<String> nested = List.of(all, outer, "0x0000005555555555", outer, all);
      assertThat(masks).startsWith(all).containsSequence(nested);
      int inner = masks.indexOf(nested.get(2));
      assertThat(spans.getLast().get("current").getAsBoolean()).isTrue();
      JsonObject innermost = spans.get(inner);
      gpu.text("travel " + innermost.get("moment"));
      assertThat(gpu.value("print/x $exec")).endsWith("5555555555");
      assertThat(gpu.column("info masks", "masks", "exec")).isEqualTo(masks);
      assertThat(gpu.column("info masks", "masks", "current").indexOf("true")).isEqualTo(inner);
      assertThat(gpu.lineAfter("next")).isEqualTo(line("innermost"));
    }
  }
}
