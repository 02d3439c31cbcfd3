package org.lanescope.debugger.triage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.console.report.HtmlReport;
import org.lanescope.console.report.TextReport;
import org.lanescope.core.CrashReport;
import org.lanescope.core.GpuFault;
import org.lanescope.testkit.Command;

/** Triage of live faults, whose guilty lanes are known from the fixture's source. */
class TriageTest {
  private static final String SOURCE = "trouble.hip";

  private static CrashReport crash(String kernel, String architecture, int level) {
    try (ConsoleDriver gpu =
        new ConsoleDriver(
            ConsoleDriver.fixture(SOURCE).optimize(level).executable(), architecture)) {
      gpu.stop("run " + kernel);
      return gpu.debugger().triage();
    }
  }

  @ParameterizedTest
  @CsvSource({"gfx90a,0", "gfx1030,2"})
  void namesTheLineTheInstructionAndTheLane(String architecture, int level) {
    CrashReport report = crash("wild", architecture, level);
    CrashReport.Group group = report.groups().getFirst();
    assertThat(group.kernel()).isEqualTo("wild");
    assertThat(group.exact()).isTrue();
    assertThat(group.location().line().line()).isEqualTo(ConsoleDriver.line(SOURCE, "wild"));
    assertThat(group.suspects())
        .singleElement()
        .satisfies(
            suspect -> {
              assertThat(suspect.instruction()).contains("_store_dword");
              assertThat(suspect.lanes())
                  .containsExactly(new CrashReport.LaneAddress(group.example(), 5, 0));
            });
    assertThat(TextReport.of(report))
        .contains("1 wave, memory violation, in wild", "wave 1, lane 5: 0x0");
  }

  @Test
  void theSignatureFollowsTheCrashAndNotTheBuild() {
    assertThat(crash("wild", "gfx90a", 0).signature())
        .isEqualTo(crash("wild", "gfx1030", 2).signature())
        .isNotEqualTo(crash("refuted", "gfx90a", 0).signature());
  }

  @Test
  void aLogsTextStaysTextInThePageAndInTheShell() {
    GpuFault fault = new GpuFault("<script>alert(1)</script>\u001b[2J", 0L, 1, "k<a&b>", List.of());
    CrashReport report =
        new CrashReport(
            null,
            List.of(new CrashReport.RankedFault(3, fault)),
            0,
            List.of(),
            List.of(),
            List.of("A=it's $HOME"),
            List.of());
    assertThat(HtmlReport.of(report))
        .doesNotContain("<script")
        .contains("&lt;script&gt;", "k&lt;a&amp;b&gt;");
    assertThat(TextReport.of(report)).doesNotContain("\u001b");
    assertThat(
            Command.output(
                "sh",
                "-c",
                TextReport.of(report).lines().toList().getLast() + "; printf %s \"$A\""))
        .isEqualTo("it's $HOME");
  }
}
