package org.lanescope.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lanescope.core.Dim3;
import org.lanescope.core.StopReason;
import org.lanescope.core.TargetEvent;
import org.lanescope.core.Wave;

/** What must stay true when a plain run spreads workgroups over threads. */
class ThreadsTest {
  private static final int THREADS = 4;

  /** Leaves the buffer in s[8:9] and zero in v1, and takes longer than a dispatch runs alone. */
  private static final String PROLOGUE =
      """
        s_load_dwordx2 s[8:9], s[4:5], 0
        v_mov_b32 v1, 0
        s_movk_i32 s10, 100
      .Ldelay:
        s_sub_i32 s10, s10, 1
        s_cmp_lg_u32 s10, 0
        s_cbranch_scc1 .Ldelay
      """;

  private static AssemblyKernel start(int workgroups, int workItems, String body) {
    AssemblyKernel kernel = new AssemblyKernel("gfx90a", 0, PROLOGUE + body);
    kernel.target.useThreads(THREADS);
    kernel.launch(workgroups, workItems);
    return kernel;
  }

  private static int[] dwords(AssemblyKernel kernel, int count) {
    int[] values = new int[count];
    kernel.device.read(kernel.buffer, MemorySegment.ofArray(values));
    return values;
  }

  @Test
  void noAtomicUpdateIsLost() {
    AssemblyKernel kernel =
        start(
            4000,
            128,
            """
              v_mov_b32 v2, 1
              global_atomic_add v1, v2, s[8:9]
              s_barrier
              v_mov_b32 v2, 0x80000000
              v_mov_b32 v3, 0
              global_atomic_add_x2 v1, v[2:3], s[8:9] offset:8
            """);

    assertThat(kernel.driver.runToExit().status()).isZero();

    assertThat(dwords(kernel, 4)).containsExactly(4000 * 128, 0, 0, 4000 * 128 / 2);
  }

  @Test
  void workgroupsThatCountInNeighbouringBytesLeaveEachOtherAlone() {
    AssemblyKernel kernel =
        start(
            4,
            1,
            """
              v_mov_b32 v1, s6
              s_mov_b32 s10, 100007
            .Lcount:
              global_load_ubyte v2, v1, s[8:9]
              v_add_u32 v2, 1, v2
              global_store_byte v1, v2, s[8:9]
              s_sub_i32 s10, s10, 1
              s_cmp_lg_u32 s10, 0
              s_cbranch_scc1 .Lcount
            """);

    kernel.driver.runToExit();

    assertThat(dwords(kernel, 1)).containsExactly(100_007 % 256 * 0x0101_0101);
  }

  /** The first 1000 end at once, so that the others start in a shift. None of them sleeps. */
  @Test
  void workgroupsThatWaitForEachOtherAllFinish() {
    AssemblyKernel kernel =
        start(
            1000 + 40,
            1,
            """
              s_cmp_lt_u32 s6, 1000
              s_cbranch_scc1 .Lend
              v_mov_b32 v2, 1
              global_atomic_add v1, v2, s[8:9]
            .Lwait:
              global_load_dword v3, v1, s[8:9] glc
              v_cmp_gt_u32 vcc, 40, v3
              s_cbranch_vccnz .Lwait
              global_atomic_add v1, v2, s[8:9] offset:4
            .Lend:
            """);

    kernel.driver.runToExit();

    assertThat(dwords(kernel, 2)).containsExactly(40, 40);
  }

  @Test
  void theLowestFaultingWorkgroupIsReportedWithItsWave() {
    AssemblyKernel kernel =
        start(
            5000,
            128,
            """
              s_cmp_lt_u32 s6, 3000
              s_cbranch_scc1 .Lend
              v_mov_b32 v2, 0x10000
              global_store_dword v2, v1, s[8:9]
            .Lend:
            """);

    Wave wave = kernel.driver.awaitStop();
    kernel.driver.runToExit();

    assertThat(wave.id().value()).isEqualTo(3000 * 2 + 1);
    assertThat(wave.fault().description()).contains("past the end of the buffer");
    assertThat(kernel.host.faults().getFirst().workgroup()).isEqualTo(new Dim3(3000, 0, 0));
  }

  /** The grid is large enough to be spread at once, and the later workgroups fault sooner. */
  @Test
  void theFirstWorkgroupOfALargeGridIsReportedWhenAllFault() {
    AssemblyKernel kernel =
        start(
            10_000,
            64,
            """
              s_cmp_eq_u32 s6, 0
              s_cselect_b32 s10, 10000, 1
            .Lcount:
              s_sub_i32 s10, s10, 1
              s_cmp_lg_u32 s10, 0
              s_cbranch_scc1 .Lcount
              v_mov_b32 v2, 0x10000
              global_store_dword v2, v1, s[8:9]
            """);

    kernel.driver.awaitStop();
    kernel.driver.runToExit();

    assertThat(kernel.host.faults().getFirst().workgroup()).isEqualTo(new Dim3(0, 0, 0));
  }

  @Test
  void aTrapAndASleepInAShiftAreNotLost() {
    AssemblyKernel kernel =
        start(
            1000,
            1,
            """
              s_cmp_lg_u32 s6, 700
              s_cbranch_scc1 .Lquiet
              s_trap 3
              s_sleep 1
            .Lquiet:
              v_lshlrev_b32_e64 v2, 2, s6
              v_mov_b32 v3, s6
              global_store_dword v2, v3, s[8:9]
            """);

    assertThat(kernel.driver.awaitStop().reasons()).containsExactly(StopReason.DEBUG_TRAP);
    kernel.driver.runToExit();

    assertThat(Arrays.stream(dwords(kernel, 1000)))
        .containsExactlyElementsOf(IntStream.range(0, 1000).boxed().toList());
  }

  @Test
  void aBarrierThatNeverCompletesIsStillNamed() {
    AssemblyKernel kernel =
        start(
            2,
            128,
            """
              v_readfirstlane_b32 s10, v0
              s_cmp_lg_u32 s10, 0
            .Lforever:
              s_cbranch_scc1 .Lforever
              s_barrier
            """);

    assertThat(kernel.driver.await(TargetEvent.Notice.class).message())
        .contains("may never complete");
  }
}
