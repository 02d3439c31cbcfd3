package org.lanescope.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.lanescope.core.Register;
import org.lanescope.core.Wave;

/** Branches that have run so often that they are inside a region still go, count and stop right. */
class HotBranchesTest {
  private static final int ROUNDS = 200_000;
  private static final int LOOP = 16;
  private static final int INNER_BRANCH = LOOP + 8;

  /** Counts rounds in s10 and even ones in s11, up to s12, between two readings of the clock. */
  private static AssemblyKernel counting(int rounds) {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            "gfx90a",
            """
              s_mov_b64 s[10:11], 0
              s_nop 0
              s_memtime s[14:15]
            .Lloop:
              s_add_u32 s10, s10, 1
              s_bitcmp1_b32 s10, 0
              s_cbranch_scc1 .Lodd
              s_add_u32 s11, s11, 1
              s_nop 0
            .Lodd:
              s_cmp_lt_u32 s10, s12
              s_cbranch_scc1 .Lloop
              s_memtime s[16:17]
              s_trap 3
            """);
    kernel.set(Register.sgpr(12), rounds);
    return kernel;
  }

  private static AssemblyKernel heated() {
    AssemblyKernel kernel = counting(Integer.MAX_VALUE);
    kernel.target.resumeAll();
    kernel.driver.advanceUntil(() -> kernel.get(Register.sgpr(10)) > ROUNDS);
    kernel.target.suspendAll();
    return kernel;
  }

  @Test
  void theClockCountsEachInstruction() {
    AssemblyKernel kernel = counting(ROUNDS);

    kernel.driver.runToStop();

    assertThat(kernel.get(Register.sgpr(11))).isEqualTo(ROUNDS / 2);
    assertThat(kernel.pair(16) - kernel.pair(14)).isEqualTo(1 + ROUNDS / 2 * (5 + 7));
  }

  @Test
  void aBreakpointOnABranchIsHitEachTime() {
    AssemblyKernel kernel = heated();
    kernel.target.insertBreakpoint(kernel.entry() + INNER_BRANCH);

    Wave wave = kernel.driver.runToStop();
    long round = kernel.get(Register.sgpr(10));
    kernel.driver.runToStop();

    assertThat(wave.pc().require("pc")).isEqualTo(kernel.entry() + INNER_BRANCH);
    assertThat(kernel.get(Register.sgpr(10))).isEqualTo(round + 1);
  }

  @Test
  void aStepIsOneInstruction() {
    AssemblyKernel kernel = heated();
    kernel.set(Register.PC, kernel.entry() + LOOP);
    kernel.setPair(10, 0);

    kernel.step(5 + 7 + 2);

    assertThat(kernel.get(Register.PC)).isEqualTo(kernel.entry() + INNER_BRANCH);
    assertThat(kernel.pair(10)).isEqualTo(1L << 32 | 3);
  }

  @Test
  void lanesLeaveALoopOneByOne() {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            "gfx90a",
            """
              v_mov_b32 v2, 0
            .Lloop:
              v_and_b32 v3, 3, v1
              v_cmp_eq_u32 vcc, 0, v3
              s_and_saveexec_b64 s[10:11], vcc
              s_cbranch_execz .Lskip
              v_add_u32 v2, v2, v1
            .Lskip:
              s_or_b64 exec, exec, s[10:11]
              v_subrev_u32 v1, 1, v1
              v_cmpx_ne_u32 vcc, 0, v1
              s_cbranch_execnz .Lloop
              s_trap 3
            """);
    kernel.setVgpr(1, HotBranchesTest::roundsOf);

    kernel.driver.runToStop();

    assertThat(kernel.vgpr(2)).isEqualTo(kernel.lanes(lane -> sumOfFourths(roundsOf(lane))));
  }

  private static int roundsOf(int lane) {
    return ROUNDS / 2 + lane * 4 * (lane % 7) + lane / 40;
  }

  private static int sumOfFourths(int last) {
    int sum = 0;
    for (int number = 4; number <= last; number += 4) {
      sum += number;
    }
    return sum;
  }
}
