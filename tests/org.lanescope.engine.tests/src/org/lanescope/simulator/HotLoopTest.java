package org.lanescope.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.lanescope.core.Address;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;
import org.lanescope.core.Wave;

/** A loop that has run so often that it is one region still stops, faults and changes exactly. */
class HotLoopTest {
  private static final int HOT = 400_000;
  private static final int LOOP = 16;
  private static final int SECOND_ADD = LOOP + 8;
  private static final int LOAD = SECOND_ADD + 4;

  /** Counts in s10 and s11, and loads from s12 bytes into the buffer. */
  private final AssemblyKernel kernel =
      AssemblyKernel.atEntry(
          "gfx90a",
          """
            s_load_dwordx2 s[8:9], s[4:5], 0
            s_mov_b64 s[10:11], 0
            s_mov_b32 s12, 0
          .Lloop:
            s_add_u32 s10, s10, 1
            s_nop 0
            s_add_u32 s11, s11, 1
            s_load_dword s13, s[8:9], s12
            s_branch .Lloop
          """);

  private void heat() {
    kernel.target.resumeAll();
    kernel.driver.advanceUntil(() -> kernel.get(Register.sgpr(10)) > HOT);
    kernel.target.suspendAll();
  }

  private long offsetOf(Wave wave) {
    return wave.pc().require("pc") - kernel.entry();
  }

  private long lead() {
    return kernel.get(Register.sgpr(10)) - kernel.get(Register.sgpr(11));
  }

  @Test
  void aBreakpointInsideItIsHitEachTime() {
    heat();
    kernel.target.insertBreakpoint(kernel.entry() + SECOND_ADD);

    assertThat(offsetOf(kernel.driver.runToStop())).isEqualTo(SECOND_ADD);
    long first = kernel.get(Register.sgpr(10));
    kernel.driver.runToStop();

    assertThat(kernel.get(Register.sgpr(10))).isEqualTo(first + 1);
    assertThat(lead()).isEqualTo(1);
  }

  @Test
  void aFaultIsOnItsInstruction() {
    heat();
    kernel.set(Register.PC, kernel.entry() + LOOP);
    kernel.setPair(10, 0);
    kernel.set(Register.sgpr(12), 1 << 20);

    Wave wave = kernel.driver.runToStop();

    assertThat(wave.reasons()).containsExactly(StopReason.MEMORY_VIOLATION);
    assertThat(offsetOf(wave)).isEqualTo(LOAD);
    assertThat(kernel.pair(10)).isEqualTo(1L << 32 | 1);
  }

  @Test
  void aWriteToItsCodeTakesEffect() {
    heat();
    int[] nop = kernel.read(Address.global(kernel.entry() + LOOP + 4), 0, 1);
    kernel.write(Address.global(kernel.entry() + SECOND_ADD), 0, nop);
    long frozen = kernel.get(Register.sgpr(11));

    kernel.target.resumeAll();
    kernel.driver.advanceUntil(() -> kernel.get(Register.sgpr(10)) > frozen + HOT);

    assertThat(kernel.get(Register.sgpr(11))).isEqualTo(frozen);
  }
}
