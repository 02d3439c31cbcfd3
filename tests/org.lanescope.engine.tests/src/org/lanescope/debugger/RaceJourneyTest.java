package org.lanescope.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.debugger.HistoryRuns.brief;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.Address;
import org.lanescope.core.CheckKind;
import org.lanescope.core.Finding;

/** From a race in a reduction that lacks a barrier, back to the write of its cell. */
class RaceJourneyTest {
  private static ConsoleDriver atRace(String architecture, int level, int missingBarrier) {
    ConsoleDriver gpu = HistoryRuns.start(architecture, level);
    gpu.text("catch race");
    assertThat(gpu.stop("run reduce 1 " + missingBarrier).get("reason").getAsString())
        .isEqualTo("FINDING");
    return gpu;
  }

  private static Finding findingOf(ConsoleDriver gpu) {
    return gpu.debugger().checks().findings().getFirst();
  }

  /** Each work-item fills its own cell, and waves run in their order. */
  @ParameterizedTest
  @CsvSource({"gfx90a,0,64,1", "gfx90a,0,64,2", "gfx1030,0,32,2", "gfx90a,2,64,1"})
  void theCellOfARaceLeadsToItsWriter(String architecture, int level, int lanes, int missing) {
    try (ConsoleDriver gpu = atRace(architecture, level, missing)) {
      Address cell = findingOf(gpu).cell();
      int item = (int) cell.offset() / Integer.BYTES;
      assertThat(brief(gpu.stop("who-wrote " + cell)))
          .isEqualTo(brief("LAST_WRITE", "reduce-fill", 1 + item / lanes, item % lanes));
    }
  }

  @Test
  void theFindingStopsTheProgramAgainInBothDirectionsAndIsCountedOnce() {
    try (ConsoleDriver gpu = atRace("gfx90a", 0, 2)) {
      String race = gpu.text("info program");
      Finding finding = findingOf(gpu);
      gpu.text("reverse-continue");
      assertThat(gpu.text("continue")).isEqualTo(race);
      assertThat(findingOf(gpu)).isEqualTo(finding);
      gpu.text("stepi 3");
      assertThat(gpu.text("reverse-continue")).isEqualTo(race);
    }
  }

  @Test
  void theWaveOfAFindingSaysSoAndKeepsTheAgentsReason() {
    try (ConsoleDriver gpu = atRace("gfx90a", 0, 2)) {
      assertThat(gpu.text("info waves"))
          .containsPattern("\\*.* stopped: finding")
          .doesNotContain("breakpoint");
      assertThat(gpu.column("info waves", "waves", "reasons")).contains("[\"BREAKPOINT\"]");
      gpu.text("delete");
      gpu.text("stepi");
      assertThat(gpu.text("info waves")).containsPattern("\\*.* stopped: step");
    }
  }

  @Test
  void theChecksGoOnInANewFuture() {
    try (ConsoleDriver gpu = HistoryRuns.start("gfx90a", 0)) {
      gpu.text("catch all");
      HistoryRuns.runTo(gpu, "reduce-add", "reduce 1 0");
      gpu.text("travel start");
      gpu.text("advance " + HistoryRuns.place("reduce-fill"));
      gpu.text("wave apply all lane apply all set var missingBarrier = 2");
      assertThat(brief(gpu.stop("continue")))
          .startsWith("FINDING at " + HistoryRuns.line("reduce-add"));
      assertThat(findingOf(gpu).kind()).isEqualTo(CheckKind.RACE);
    }
  }
}
