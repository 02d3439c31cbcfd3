package org.lanescope.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveState;

/** The scalar and memory instructions that gfx942, gfx1100 and gfx1201 have added or changed. */
class NewerInstructionTest {
  private static final Address LDS = new Address(AddressSpace.LOCAL, 0);
  private static final Address PRIVATE = new Address(AddressSpace.PRIVATE_LANE, 0);
  private static final float A = -2.625f;
  private static final float B = 0.1f;
  private static final float OLD = 7;

  private record Case(String text, int expected) {}

  private static int bits(float value) {
    return Float.floatToRawIntBits(value);
  }

  private static int half(float value) {
    return Short.toUnsignedInt(Float.floatToFloat16(value));
  }

  @Test
  void scalarFloatsComputeAsJavaDoesWhateverExecSays() {
    List<Case> cases =
        List.of(
            new Case("s_add_f32 s10, s8, s9", bits(A + B)),
            new Case("s_sub_f32 s10, s8, 1.0", bits(A - 1)),
            new Case("s_fmac_f32 s10, s8, s9", bits(Math.fma(A, B, OLD))),
            new Case("s_fmamk_f32 s10, s8, 3.0, s9", bits(Math.fma(A, 3, B))),
            new Case("s_fmaak_f32 s10, s8, s9, 3.0", bits(Math.fma(A, B, 3))),
            new Case("s_min_num_f32 s10, s8, 0x7fc00000", bits(A)),
            new Case("s_maximum_f32 s10, s8, s9", bits(B)),
            new Case("s_floor_f32 s10, s8", bits(-3)),
            new Case("s_cvt_i32_f32 s10, s8", -2),
            new Case("s_cvt_f32_u32 s10, -1", bits(0x1p32f)),
            new Case("s_cvt_f16_f32 s10, s9", half(B)),
            new Case("s_cvt_hi_f32_f16 s10, s11", bits(1.5f)),
            new Case("s_cvt_pk_rtz_f16_f32 s10, s8, 2.0", half(A) | half(2) << 16),
            new Case("s_mul_f16 s10, s11, 4.0", half(-12)),
            new Case("s_pack_hl_b32_b16 s10, s11, s11", half(1.5f) | half(-3) << 16));
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            "gfx1201", String.join("\n", cases.stream().map(Case::text).toList()));
    kernel.set(Register.EXEC, 0);
    kernel.set(Register.sgpr(8), bits(A));
    kernel.set(Register.sgpr(9), bits(B));
    kernel.set(Register.sgpr(11), half(-3) | half(1.5f) << 16);

    for (Case each : cases) {
      kernel.set(Register.sgpr(10), bits(OLD));
      kernel.step(1);
      assertThat((int) kernel.get(Register.sgpr(10))).as(each.text).isEqualTo(each.expected);
    }
  }

  @Test
  void scalarComparisonsAndWideArithmetic() {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            "gfx1201",
            """
            s_cmp_nlt_f32 0x7fc00000, 1.0
            s_add_nc_u64 s[12:13], s[8:9], s[10:11]
            s_sub_nc_u64 s[14:15], s[8:9], s[10:11]
            s_mul_u64 s[16:17], s[8:9], s[10:11]
            s_cmp_lt_f16 2.0, 1.0
            """);
    long a = 0x1234_5678_9abc_def0L;
    long b = 0x7_ffff_ffffL;
    kernel.setPair(8, a);
    kernel.setPair(10, b);
    kernel.set(Register.EXEC, 0);

    kernel.step(4);
    assertThat(IntStream.of(12, 14, 16).mapToObj(kernel::pair))
        .containsExactly(a + b, a - b, a * b);
    assertThat(kernel.get(Register.SCC)).isOne();
    kernel.step(1);
    assertThat(kernel.get(Register.SCC)).isZero();
  }

  @Test
  void scalarLoadsAreNarrowOrEndWithTheirBuffer() {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            "gfx1201",
            """
            s_load_i8 s16, s[8:9], 0x3
            s_load_u16 s17, s[8:9], 0x2
            s_load_b96 s[20:22], s[8:9], 0x0
            s_buffer_load_b128 s[24:27], s[8:11], 0x4
            """);
    kernel.setPair(8, kernel.buffer);
    kernel.setPair(10, 12);
    kernel.write(Address.global(kernel.buffer), 0, 0x83727170, 2, 3, 4, 5);
    kernel.set(Register.sgpr(26), -1);

    kernel.step(4);

    assertThat(
            IntStream.of(16, 17, 22, 23, 24, 25, 26).map(i -> (int) kernel.get(Register.sgpr(i))))
        .containsExactly(0xffffff83, 0x8372, 3, 0, 2, 3, 0);
  }

  @ParameterizedTest
  @CsvSource({"gfx942, dword", "gfx1100, b32", "gfx1201, b32"})
  void scratchAddsItsScalarAndItsVectorPart(String architecture, String width) {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            architecture,
            """
            scratch_store_%1$s v1, v2, s8 offset:-4
            scratch_load_%1$s v3, off, off offset:20
            """
                .formatted(width));
    kernel.set(Register.sgpr(8), 16);
    kernel.set(Register.sgpr(9), -1);
    kernel.setVgpr(1, lane -> lane % 2 * 8);
    kernel.setVgpr(2, lane -> 100 + lane);

    kernel.step(2);

    assertThat(kernel.read(PRIVATE, 2, 6)).containsExactly(0, 0, 0, 102, 0, 0);
    assertThat(kernel.vgpr(3)).isEqualTo(kernel.lanes(lane -> lane % 2 * (100 + lane)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx1100", "gfx1201"})
  void aRawBufferEndsWhereItsDescriptorSays(String architecture) {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            architecture, "buffer_load_b32 v2, v1, s[8:11], null offen offset:4");
    kernel.setPair(8, kernel.buffer);
    kernel.setPair(10, 12 | 0x3100_4000L << 32);
    kernel.write(Address.global(kernel.buffer), 0, 1, 2, 3, 4);
    kernel.setVgpr(1, lane -> 4 * lane);
    kernel.setVgpr(2, _ -> -1);

    kernel.step(1);

    assertThat(kernel.vgpr(2)).startsWith(2, 3, 0, 0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "global_load_lds_dword v1, s[8:9] offset:4",
        "buffer_load_dword v1, s[8:11], 0 offen offset:4 lds"
      })
  void aLoadCanGoStraightToLds(String text) {
    AssemblyKernel kernel = AssemblyKernel.atEntry("gfx942", text);
    kernel.setPair(8, kernel.buffer);
    kernel.setPair(10, 100);
    kernel.set(Register.M0, 8);
    kernel.write(Address.global(kernel.buffer), 0, 10, 11, 12, 13, 14, 15);
    kernel.setVgpr(1, lane -> 8 * lane);
    kernel.set(Register.EXEC, 0b101);

    kernel.step(1);

    assertThat(kernel.read(LDS, 0, 7)).containsExactly(0, 0, 0, 11, 0, 15, 0);
  }

  @Test
  void aSplitBarrierHoldsAWaveAtItsWait() {
    AssemblyKernel kernel =
        new AssemblyKernel("gfx1201", 0, "s_barrier_signal -1\ns_barrier_wait -1\ns_nop 0");
    kernel.launch(1, 64);
    kernel.target.insertBreakpoint(kernel.entry());
    kernel.driver.runToStop();
    kernel.target.removeBreakpoint(kernel.entry());
    kernel.target.insertBreakpoint(kernel.entry() + 8);

    kernel.target.resume(kernel.wave);
    kernel.driver.advanceUntil(
        () -> kernel.driver.wave(kernel.wave).state() == WaveState.AT_BARRIER);
    assertThat(kernel.driver.wave(kernel.wave).pc().require("pc")).isEqualTo(kernel.entry() + 4);
    assertThat(kernel.driver.runToStop().pc().require("pc")).isEqualTo(kernel.entry() + 8);
  }

  @Test
  void hardwareRegistersAndMessagesAreThoseOfTheArchitecture() {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            "gfx1201",
            """
            s_getreg_b32 s8, hwreg(4, 9, 1)
            s_getreg_b32 s9, hwreg(29)
            s_sendmsg_rtn_b64 s[10:11], sendmsg(MSG_RTN_GET_REALTIME)
            s_getreg_b32 s12, hwreg(15)
            """);
    kernel.set(Register.SCC, 1);

    kernel.step(3);
    Wave last = kernel.driver.step(kernel.wave);

    assertThat(kernel.get(Register.sgpr(8))).isOne();
    assertThat(kernel.pair(10)).isEqualTo(kernel.get(Register.sgpr(9)) + 1);
    assertThat(last.reasons()).containsExactly(StopReason.ILLEGAL_INSTRUCTION);
    assertThat(last.fault().description()).contains("no hardware register 15");
  }
}
