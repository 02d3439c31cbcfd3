package org.lanescope.report.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.lanescope.console.report.TextReport;
import org.lanescope.core.CrashLog;
import org.lanescope.core.CrashReport;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.testkit.Checkout;

/** Logs that people published give the values that are listed with them, however they are saved. */
@ParameterizedClass
@EnumSource(Resaving.class)
class PublishedLogsTest {
  @Parameter Resaving resaving;
  @TempDir Path folder;

  private Path log(String name) throws IOException {
    return resaving.write(
        folder.resolve(name), Files.readString(Checkout.shared("reports/" + name + ".txt")));
  }

  private static void assertWave(Target log, long id, long pc, Reading<LaneMask> exec) {
    assertThat(log.waves())
        .extracting(Wave::id, Wave::pc, Wave::reasons, wave -> wave.exec().known())
        .containsExactly(
            tuple(new WaveId(id), Reading.of(pc), Set.of(StopReason.ASSERT_TRAP), exec.known()));
  }

  @Test
  void aWholeReport() throws IOException {
    Path file = log("amd-readme-assert-trap");
    try (CrashLog log = Logs.only(file)) {
      assertWave(log, 1, 0x7fd4f100d0e8L, Reading.of(new LaneMask(1, 64)));
      assertThat(Logs.lds(log, 1).bytes()).hasSize(512);
      assertThat(log.warnings()).isEmpty();
    }
    CrashReport.Group group = Logs.triage(file).groups().getFirst();
    assertThat(group.kernel()).startsWith("vector_add_assert_trap");
    assertThat(group.location().line()).hasToString("vector_add_assert_trap.cpp:53");
  }

  @Test
  void eightProcessesMixedInsideLines() throws IOException {
    try (CrashLog log = Logs.only(log("atom-mi355-8-processes-interleaved"))) {
      assertWave(log, 8, 0x731fd50599c8L, Reading.unavailable(""));
      WaveId wave = new WaveId(8);
      assertThat(log.registers(wave))
          .filteredOn(register -> log.readScalar(wave, register).known().isPresent())
          .containsExactly(Register.PC);
      assertThat(log.registers(wave)).noneMatch(Register::isVector);
      assertThat(log.warnings()).anyMatch(warning -> warning.contains("interleaved"));
    }
  }

  @Test
  void elisionsAndNotes() throws IOException {
    try (CrashLog log = Logs.only(log("atom-trimmed-markdown"))) {
      assertWave(log, 27876, 0x7f20f5e534c4L, Reading.of(new LaneMask(0xf8L << 56, 64)));
      WaveId wave = new WaveId(27876);
      assertThat(log.readLane(new WaveLane(wave, 59), Register.vgpr(0)))
          .isEqualTo(Reading.of(0xa40));
      assertThat(log.readScalar(wave, Register.sgpr(33))).isEqualTo(Reading.of(2L));
      assertThat(
              List.of(
                  log.readLane(new WaveLane(wave, 4), Register.vgpr(0)),
                  log.readVector(wave, Register.vgpr(0)),
                  log.readScalar(wave, Register.sgpr(4))))
          .hasOnlyElementsOfType(Reading.Unavailable.class);
    }
  }

  @Test
  void faultsByNodeAndAddress() throws IOException {
    assertFault("mfc-rocm631-cray-fortran", 1, null, 4, 0x7ffb6a0f6000L);
    assertFault("e3sm-srun-rank-prefix", 1, 581, 11, 0x538800000000L);
    assertFault("openmp-offload-error", 1, null, 8, 0x7f81e79dd000L);
    assertFault("lumi-many-ranks-no-prefix", 6, null, 9, 0x14a1cfe01000L);
    assertFault("llvm-amdgpu-fatal-error", 1, null, 2, 0x7f9f19c55000L);
    assertFault("early-no-agent-handle", 1, null, 3, 0x2402a13000L);
    assertFault("legacy-v1-memory-fault", 1, null, 2, 0x7feddb176000L);
    assertFault("legacy-v1-gfx906-truncated", 1, null, 1, 0x7f36437bb000L);
    assertFault("hypre-rocm45-tail-only", 1, 4, null, null);
  }

  private void assertFault(String name, int count, Integer rank, Integer node, Long address)
      throws IOException {
    assertThat(Logs.triage(log(name)).faults())
        .as(name)
        .hasSize(count)
        .extracting(
            each -> each.rank(), each -> each.fault().node(), each -> each.fault().address())
        .startsWith(tuple(rank, node, address));
  }

  @Test
  void wavesByPc() throws IOException {
    assertGroups("mfc-rocm631-cray-fortran", Map.of(0x7ff77e253408L, 2L, 0x7ff77e2533fcL, 1L));
    assertGroups("hypre-rocm45-tail-only", Map.of(0x7f08e98c3e30L, 0L));
    assertGroups("legacy-v1-debug-trap", Map.of(0x7f63364042ecL, 64L));
    assertGroups("legacy-v1-memory-fault", Map.of(0x7fecd6004304L, 13L));
    assertGroups("legacy-v1-xnack-readme", Map.of(0x1100e01310L, 64L));
    assertGroups("legacy-v1-gfx906-truncated", Map.of(0x7f36d440a844L, 120L));
  }

  private void assertGroups(String name, Map<Long, Long> counts) throws IOException {
    assertThat(
            Logs.triage(log(name)).groups().stream()
                .collect(
                    Collectors.toMap(
                        group -> group.location().address(), CrashReport.Group::count)))
        .as(name)
        .isEqualTo(counts);
  }

  @Test
  void whatTheSummarySays() throws IOException {
    assertThat(summary("mfc-rocm631-cray-fortran")).contains("2 waves, memory violation");
    assertThat(summary("hypre-rocm45-tail-only")).contains("rocprim::detail::single_scan_kernel");
    assertThat(summary("e3sm-srun-rank-prefix")).contains("core dump failed");
    assertThat(summary("aiter-mi300x-dispatch-block"))
        .contains(
            "1 fault",
            "APERTURE_VIOLATION",
            "aiter::fmoe_bf16_",
            "grid [77824, 1, 1], workgroup [256, 1, 1]");
    assertThat(summary("openmp-offload-error")).contains("main, line 19");
    assertThat(summary("gtest-agent-failed-to-load"))
        .contains("no waves because the debug agent failed to load");
  }

  private String summary(String name) throws IOException {
    String text = TextReport.of(Logs.triage(log(name)));
    assertThat(text.lines().count()).isLessThanOrEqualTo(30);
    return text;
  }
}
