package org.lanescope.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.core.Address;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;
import org.lanescope.core.TargetEvent;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveState;

/** Which waves run when: fairness, barriers, residency and repeatable stops. */
class ScheduleTest {
  /** Each wave logs its workgroup many times, at a place that it draws from a shared counter. */
  private static final String RACE =
      """
        s_load_dwordx2 s[8:9], s[4:5], 0
        s_mov_b64 exec, 1
        v_mov_b32 v1, 4
        v_mov_b32 v2, 0
        v_mov_b32 v4, s6
        s_movk_i32 s10, 50
      log:
        s_mul_i32 s11, s6, 700
      dawdle:
        s_sub_u32 s11, s11, 1
        s_cbranch_scc0 dawdle
        global_atomic_add v3, v2, v1, s[8:9] glc
        global_store_dword v3, v4, s[8:9] offset:4
        s_sub_u32 s10, s10, 1
        s_cbranch_scc0 log
      """;

  @Test
  void orderOfInstructionsDoesNotDependOnTime() throws InterruptedException {
    int[] hurried = raceLog(Duration.ZERO);
    int[] interrupted = raceLog(Duration.ofMillis(3));

    assertThat(hurried).isEqualTo(interrupted);
    assertThat(hurried[0]).isEqualTo(16 * 51 * Integer.BYTES);
    assertThat(IntStream.range(2, 800).filter(i -> hurried[i] != hurried[i - 1]).count())
        .as("switches")
        .isGreaterThan(100);
  }

  private static int[] raceLog(Duration pause) throws InterruptedException {
    AssemblyKernel kernel = new AssemblyKernel("gfx90a", 6, RACE);
    kernel.launch(16, 64);
    while (kernel.target.advance().isEmpty()) {
      Thread.sleep(pause);
    }
    return kernel.read(Address.global(kernel.buffer), 0, 1000);
  }

  @Test
  void stopLooksTheSameOnEveryRun() {
    List<List<Object>> stops = new ArrayList<>();
    for (int run = 0; run < 2; run++) {
      AssemblyKernel kernel = new AssemblyKernel("gfx90a", 0, RACE + "s_trap 3");
      kernel.launch(16, 64);
      kernel.driver.runToStop();
      stops.add(
          List.of(
              kernel.target.waves(),
              kernel.target.waves().stream()
                  .map(wave -> kernel.target.readScalar(wave.id(), Register.sgpr(11)))
                  .toList()));
    }

    assertThat(stops.getFirst()).isEqualTo(stops.getLast());
  }

  @ParameterizedTest
  @CsvSource({"0, 256", "10, 8", "1, 4"})
  void residentWavesOfAHugeGridAllReachABreakpoint(int limit, int resident) {
    AssemblyKernel kernel =
        new AssemblyKernel(
            "gfx1030",
            limit,
            "s_movk_i32 s8, 3000\nspin: s_sub_u32 s8, s8, 1\ns_cbranch_scc0 spin");
    kernel.launch(1 << 24, 128);
    kernel.target.insertBreakpoint(kernel.entry() + 12);

    assertThat(kernel.driver.runToStop().id()).isEqualTo(new WaveId(1));
    assertThat(kernel.target.waves())
        .hasSize(resident)
        .extracting(Wave::reasons)
        .containsOnly(Set.of(StopReason.BREAKPOINT));
  }

  @Test
  void suspendingAlwaysFindsWavesOfARunningDispatch() {
    AssemblyKernel kernel = new AssemblyKernel("gfx90a", 0, "s_nop 0");
    kernel.launch(1 << 24, 128);

    for (int i = 0; i < 5; i++) {
      kernel.target.resumeAll();
      assertThat(kernel.target.advance()).isEmpty();
      kernel.target.suspendAll();
      assertThat(kernel.target.waves())
          .isNotEmpty()
          .extracting(Wave::state)
          .containsOnly(WaveState.STOPPED);
    }
  }

  @Test
  void suspendedWaveHitsTheBreakpointUnderIt() {
    AssemblyKernel kernel =
        new AssemblyKernel("gfx90a", 0, "again: s_add_u32 s8, s8, 1\ns_branch again");
    kernel.launch(1, 1);
    kernel.driver.advanceUntil(() -> !kernel.target.waves().isEmpty());
    kernel.target.suspendAll();
    long count = kernel.get(Register.sgpr(8));
    kernel.target.insertBreakpoint(kernel.get(Register.PC));

    kernel.driver.runToStop();
    assertThat(kernel.get(Register.sgpr(8))).isEqualTo(count);

    kernel.driver.runToStop();
    assertThat(kernel.get(Register.sgpr(8))).isEqualTo(count + 1);
  }

  @Test
  void spinningWaveLetsALaterOneRun() {
    AssemblyKernel kernel =
        new AssemblyKernel(
            "gfx90a",
            0,
            """
              s_load_dwordx2 s[8:9], s[4:5], 0
            wait:
              s_load_dword s10, s[8:9], 0 glc
              s_add_u32 s10, s10, s6
              s_cmp_eq_u32 s10, 7
              s_cbranch_scc0 wait
              v_mov_b32 v2, 1
              global_atomic_add v1, v2, s[8:9]
            """);
    kernel.launch(8, 1);

    kernel.driver.runToExit();

    assertThat(kernel.read(Address.global(kernel.buffer), 0, 1)).containsExactly(8);
  }

  @Test
  void endedWaveLeavesTheBarriersCount() {
    AssemblyKernel kernel =
        new AssemblyKernel("gfx90a", 0, onlyFirstWaveAtBarrier("s_sleep 1\ns_endpgm"));
    kernel.launch(1, 192);

    assertThat(kernel.driver.runToStop().id()).isEqualTo(new WaveId(1));
    assertThat(kernel.target.waves()).hasSize(1);
  }

  @Test
  void barrierThatNeverCompletesIsReported() {
    AssemblyKernel kernel =
        new AssemblyKernel("gfx90a", 0, onlyFirstWaveAtBarrier("forever: s_branch forever"));
    kernel.launch(1, 192);

    assertThat(kernel.driver.await(TargetEvent.Notice.class).message())
        .contains("workgroup (0,0,0) of test", "waves 2, 3 have not reached it");
    assertThat(kernel.target.advance()).isEmpty();
    kernel.target.suspendAll();
    assertThat(kernel.target.waves())
        .extracting(Wave::state)
        .containsExactly(WaveState.AT_BARRIER, WaveState.STOPPED, WaveState.STOPPED);
  }

  private static String onlyFirstWaveAtBarrier(String others) {
    return """
      v_readfirstlane_b32 s8, v0
      s_cmp_eq_u32 s8, 0
      s_cbranch_scc1 first
    %s
    first:
      s_barrier
      s_trap 3
    """
        .formatted(others);
  }
}
