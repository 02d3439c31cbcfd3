package org.lanescope.simulator.vector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.simulator.wave.WaveFault;

/**
 * Forms and corner cases that C++ cannot make a compiler emit. The expected values are worked out
 * by hand from AMD's manuals.
 */
class InstructionTest {
  private static final int OLD_RESULT = 0xaaaabbbb;

  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # The other half of a 16-bit result
          gfx90a  | v_add_u16 v0, v1, v2                         | 1ffff 2          | 1
          gfx1030 | v_add_nc_u16 v0, v1, v2                      | 1ffff 2          | aaaa0001
          gfx90a  | v_mad_u16 v0, v1, v2, v3                     | 2 3 4            | aaaa000a
          gfx90a  | v_mad_legacy_u16 v0, v1, v2, v3              | 2 3 4            | a
          gfx90a  | v_mad_u16 v0, v1, v2, v3 op_sel:[1,0,0,1]    | 50002 3 4        | 13bbbb
          gfx1030 | v_fma_mixhi_f16 v0, v1, v2, 1.0              | 40000000 40400000 | 4700bbbb
          gfx1030 | v_pack_b32_f16 v0, -v1, v2 op_sel:[0,1,0]    | 3c00 40000000    | 4000bc00
          # Saturation
          gfx90a  | v_add_u32 v0, v1, v2 clamp                   | ffffffff 2       | ffffffff
          gfx90a  | v_sub_co_u32 v0, vcc, v1, v2 clamp           | 1 2              | 0
          gfx90a  | v_mad_i32_i24 v0, v1, v2, v3 clamp           | 800000 7fffff 0  | 80000000
          gfx90a  | v_cvt_i32_f32 v0, v1                         | 7f800000         | 7fffffff
          gfx90a  | v_cvt_u32_f32 v0, v1                         | bf800000         | 0
          gfx90a  | v_cvt_u32_f32 v0, v1                         | 7fc00000         | 0
          gfx90a  | v_cvt_pk_i16_i32 v0, v1, v2                  | 12345 fff00000   | 80007fff
          gfx90a  | v_cvt_pkrtz_f16_f32 v0, v1, v2               | 3f801fff 7f000000 | 7bff3c00
          gfx90a  | v_cvt_flr_i32_f32 v0, v1                     | bfa00000         | fffffffe
          gfx90a  | v_cvt_rpi_i32_f32 v0, v1                     | bfc00000         | ffffffff
          # Bits and bytes
          gfx90a  | v_bfe_i32 v0, v1, 4, 0                       | ffffffff         | 0
          gfx90a  | v_bfe_i32 v0, v1, 28, 8                      | 80000000         | fffffff8
          gfx90a  | v_ffbh_i32 v0, v1                            | ffff0000         | 10
          gfx90a  | v_alignbyte_b32 v0, v1, v2, 1                | 11223344 55667788 | 44556677
          gfx90a  | v_perm_b32 v0, v1, v2, v3                    | 11223344 8000 d0c0804 | ff00ff44
          gfx90a  | v_sad_hi_u8 v0, v1, v2, 1                    | 105 302          | 50001
          gfx90a  | v_lerp_u8 v0, v1, v2, v3                     | 101ff 20200 100  | 1027f
          gfx1030 | v_dot8_i32_i4 v0, v1, v2, 1                  | f2 33            | 4
          gfx1030 | v_dot2_u32_u16 v0, v1, v2, 1                 | 20003 40005      | 18
          gfx1030 | v_subrev_nc_u32 v0, v1, v2                   | 1 5              | 4
          # Floats
          gfx90a  | v_subrev_f32 v0, 1.0, v1                     | 40800000         | 40400000
          gfx90a  | v_max3_f32 v0, v1, 2.0, 1.0                  | 7fc00000         | 40000000
          gfx1030 | v_fmamk_f32 v0, v1, 0x40400000, v2           | 40000000 3f800000 | 40e00000
          gfx90a  | v_max_f32 v0, v1, v2                         | 80000000 0       | 0
          gfx90a  | v_min_f32 v0, v1, v2                         | 0 80000000       | 80000000
          gfx90a  | v_min_f32 v0, v1, v2                         | 0 7f800001       | 7fc00001
          gfx90a  | v_med3_f32 v0, v1, 1.0, 4.0                  | 40000000         | 40000000
          gfx90a  | v_add_f32 v0, v1, v1 clamp                   | 7fc00000         | 0
          gfx90a  | v_fract_f32 v0, v1                           | 80000001         | 3f7fffff
          gfx90a  | v_rcp_f32 v0, v1                             | 400000           | 7f800000
          gfx90a  | v_rsq_f32 v0, 4.0                            | 0                | 3f000000
          gfx90a  | v_sin_f32 v0, v1                             | 3f400000         | bf800000
          gfx90a  | v_cos_f32 v0, 0.5                            | 0                | bf800000
          gfx90a  | v_mul_legacy_f32 v0, 0, v1                   | 7f800000         | 0
          gfx90a  | v_mad_f32 v0, v1, v1, v2                     | 3f800001 bf800002 | 0
          gfx90a  | v_fma_f32 v0, v1, v1, v2                     | 3f800001 bf800002 | 28800000
          gfx90a  | v_madmk_f32 v0, v1, 0x40400000, v2           | 40000000 3f800000 | 40e00000
          gfx90a  | v_dot2_f32_f16 v0, v1, v2, 1.0               | 40003c00 42004400 | 41300000
          gfx90a  | v_dot2_f32_f16 v0, v1, v2, 0                 | 1 3c00           | 0
          gfx1030 | v_dot2_f32_f16 v0, v1, v2, 0                 | 1 3c00           | 33800000
          gfx1030 | v_pk_add_f16 v0, v1, 1.0 op_sel_hi:[1,0] neg_hi:[1,0] | 42004000 | c0004200
          gfx1030 | v_dot2_f32_f16 v0, v1, v2, 0 op_sel:[1,0,0] op_sel_hi:[0,0,1] neg_hi:[1,0,0] | 42004000 4000 | 40000000
          gfx1100 | v_dot2acc_f32_f16 v0, 2.0, v1                | 42004000         | 41200000
          gfx1100 | v_dot4_i32_iu8 v0, v1, v2, 0 neg_lo:[1,0,0]  | ff ff            | ffffff01
          gfx1100 | v_min_f32 v0, v1, v2                         | 0 7f800001       | 7fc00001
          gfx1201 | v_min_num_f32 v0, v1, v2                     | 0 7f800001       | 0
          gfx1201 | v_add_f32 v0, v1, v1 clamp                   | 7fc00000         | 0
          gfx1201 | v_add_f32 v0, v1, v1 mul:2                   | 3f800000         | 40800000
          gfx90a  | v_sin_f16 v0, v1                             | 3400             | 3c00
          gfx90a  | v_cos_f16 v0, 0.5                            | 0                | bc00
          gfx90a  | v_div_fixup_legacy_f16 v0, v1, 0, -1.0       | 3c00             | fc00
          gfx90a  | v_trig_preop_f64 v[0:1], 1.0, 0              | 0                | 6dc9c882
          # Halves of registers, and bytes
          gfx1100 | v_add_f16 v0.h, v1.h, v2.l                   | 40000000 3c00    | 4200bbbb
          gfx1100 | v_fmac_f16 v0.h, v1.l, v2.h                  | 4c00 4c000000    | 5c00bbbb
          gfx1201 | v_mov_b16 v0.l, v1.h                         | 12345678         | aaaa1234
          gfx1201 | v_swap_b16 v0.h, v1.l                        | 12345678         | 5678bbbb
          gfx1201 | v_cvt_f32_fp8 v0, v1 byte_sel:1              | 7e00             | 43e00000
          gfx942  | v_cvt_f32_fp8_sdwa v0, v1 src0_sel:BYTE_2    | 7f0000           | 43700000
          gfx942  | v_cvt_pk_f32_bf8_sdwa v[0:1], v1 src0_sel:WORD_1 | 400000       | 3f800000
          gfx942  | v_cvt_pk_fp8_f32 v0, v1, v2                  | 3f800000 c0000000 | aaaac840
          gfx1201 | v_cvt_pk_bf8_f32 v0.h, v1, v2                | 3f800000 c0000000 | c03cbbbb
          gfx1201 | v_cvt_sr_fp8_f32 v0, v1, v2 byte_sel:2       | 3f880000 80000000 | aa39bbbb
          """)
  void computes(String architecture, String text, String sources, String result) {
    assertThat(resultOf(new Bench(architecture), text, sources)).isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          v1 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_3             | 8100
          v1 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_3            | ffff8100
          v1 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0        | 4bbbb
          sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1        | ffff8102
          """)
  void sdwaSelectsAndPlaces(String operands, String result) {
    assertThat(resultOf(new Bench("gfx90a"), "v_mov_b32_sdwa v0, " + operands, "81020304"))
        .isEqualTo(result);
  }

  @ParameterizedTest(name = "mode {0}: {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3c0 | v_mul_f32 v0, 4.0, v1           | 80400000 | 80000000
          3d0 | v_mul_f32 v0, 4.0, v1           | 400000   | 1000000
          3d0 | v_mul_f32 v0, 0.5, v1           | 800000   | 0
          3e0 | v_mul_f32 v0, 0.5, v1           | 800000   | 400000
          3c0 | v_add_f16 v0, v1, v1            | 1        | 2
          330 | v_add_f16 v0, v1, v1            | 1        | 0
          300 | v_cndmask_b32 v0, v1, v2, vcc   | 1        | 1
          3f0 | v_add_f32 v0, v1, v1 mul:2      | 3f800000 | 40000000
          100 | v_add_f32 v0, v1, v1 mul:2      | 3f800000 | 40800000
          2f0 | v_add_f32 v0, v1, v1 clamp      | 7fc00000 | 7fc00000
          """)
  void followsTheMode(String mode, String text, String sources, String result) {
    Bench bench = new Bench("gfx90a");
    bench.wave.setMode(Integer.parseInt(mode, 16));
    assertThat(resultOf(bench, text, sources)).isEqualTo(result);
  }

  @Test
  void anotherRoundingStopsTheWaveBeforeAnythingIsWritten() {
    Bench bench = new Bench("gfx90a").set(0, _ -> OLD_RESULT);
    bench.wave.setMode(0x3f1);
    assertThatThrownBy(() -> bench.run("v_add_f32 v0, v1, v2"))
        .isInstanceOf(WaveFault.class)
        .hasMessageContaining("rounding");
    assertThat(bench.wave.lanesOf(0)).containsOnly(OLD_RESULT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          v_mfma_f32_16x16x4f32 a[0:3], v0, v1, a[0:3] cbsz:1
          v_screen_partition_4se_b32 v0, v1
          v_pk_add_u16 v0, v1, v2 neg_lo:[1,0]
          v_alignbit_b32 v0, v1, v2, v3 op_sel:[0,0,1,0]
          v_mad_u64_u32 v[0:1], vcc, v2, v3, v[4:5] clamp
          """)
  void refusesWhatIsNotImplemented(String text) {
    assertThatThrownBy(() -> new Bench("gfx90a").run(text))
        .isInstanceOf(WaveFault.class)
        .hasMessageContaining("does not implement " + text.split(" ")[0]);
  }

  @Test
  void aComparisonClearsInactiveLanesAndItsXFormNarrowsExec() {
    Bench cdna = new Bench("gfx90a").set(1, lane -> lane);
    cdna.wave.setExec(0xf0000000f0L);
    assertThat(cdna.run("v_cmpx_lt_u32 vcc, 5, v1").wave.vcc()).isEqualTo(0xf0000000c0L);
    assertThat(cdna.wave.exec()).isEqualTo(0xf0000000c0L);

    Bench rdna = new Bench("gfx1030").set(1, lane -> lane).run("v_cmpx_gt_u32 3, v1");
    assertThat(rdna.wave.exec()).isEqualTo(7);
    assertThat(rdna.wave.vcc()).isZero();
  }

  @Test
  void masksSpanTwoRegistersInAWideRdnaWave() {
    Bench bench = new Bench("gfx1030", 64).set(1, lane -> lane == 40 ? 0x7fc00000 : 0);
    bench.run("v_cmp_o_f32 s[2:3], v1, 1.0").run("v_cndmask_b32 v0, 1, 2, s[2:3]");
    assertThat(bench.wave.lanesOf(0)).isEqualTo(bench.expect(lane -> lane == 40 ? 1 : 2));
  }

  @Test
  void aCarryMayOverwriteItsOwnSources() {
    Bench bench = new Bench("gfx1030").set(0, lane -> -lane);
    bench.wave.setScalar(4, 0b0110);
    bench.wave.setScalar(5, 77);
    bench.run("v_add_co_ci_u32 v0, s4, v0, 1, s4");
    assertThat(bench.lanes(0, 4)).containsExactly(1, 1, 0, -2);
    assertThat(bench.wave.scalar(4)).isEqualTo(0b0110);
    assertThat(bench.wave.scalar(5)).isEqualTo(77);
  }

  @Test
  void aPackedMoveTakesOneDwordOfEachSource() {
    Bench bench = new Bench("gfx90a").set(0, _ -> 10).set(1, _ -> 11).set(2, _ -> 12);
    bench.run("v_pk_mov_b32 v[0:1], v[0:1], v[2:3] op_sel:[1,0]");
    assertThat(bench.wave.lanesOf(0)).containsOnly(11);
    assertThat(bench.wave.lanesOf(1)).containsOnly(12);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          v_dual_mov_b32 v0, v2 :: v_dual_add_nc_u32 v1, v0, v3  | 30 | 50
          v_dual_mov_b32 v0, v1 :: v_dual_add_nc_u32 v1, v2, v3  | 20 | 70
          v_dual_mov_b32 v0, v1 :: v_dual_add_nc_u32 v1, v0, v3  | 20 | 50
          """)
  void bothHalvesOfADualIssueReadBeforeEitherWrites(String text, int first, int second) {
    Bench bench = new Bench("gfx1100");
    bench.set(0, _ -> 10).set(1, _ -> 20).set(2, _ -> 30).set(3, _ -> 40).wave.setExec(0b10);
    assertThat(bench.run(text).lanes(0, 2)).containsExactly(10, first);
    assertThat(bench.lanes(1, 2)).containsExactly(20, second);
  }

  @ParameterizedTest
  @CsvSource({"v_s_sqrt_f16,ffff4400,4000", "v_s_rcp_f32,40800000,3e800000"})
  void aScalarResultNeedsNoActiveLane(String mnemonic, String source, String result) {
    Bench bench = new Bench("gfx1201");
    bench.wave.setExec(0);
    bench.wave.setScalar(0, Integer.parseUnsignedInt(source, 16));
    assertThat(Integer.toHexString(bench.run(mnemonic + " s0, s0").wave.scalar(0)))
        .isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource({"3f0,2", "3c0,0"})
  void aSumInLdsHasDenormalsIfTheWaveDoes(String mode, int sum) {
    Bench bench = new Bench("gfx90a").set(1, _ -> 1);
    bench.wave.setMode(Integer.parseInt(mode, 16));
    assertThat(bench.run("ds_add_rtn_f32 v0, v2, v1").wave.vector(0)[2]).isEqualTo(sum);
  }

  @Test
  void m0PicksTheRegisterOfARelativeMove() {
    Bench bench = new Bench("gfx1100").set(1, _ -> 7).run("s_mov_b32 m0, 2");
    bench.run("v_movreld_b32 v0, v1").run("v_movrelsd_b32 v3, v0");
    assertThat(bench.wave.lanesOf(2)).containsOnly(7);
    assertThat(bench.wave.lanesOf(5)).containsOnly(7);
  }

  /** Runs an instruction on v1 and up, given in hexadecimal, and returns v0. */
  private static String resultOf(Bench bench, String text, String sources) {
    bench.set(0, _ -> OLD_RESULT);
    int register = 1;
    for (String source : sources.split(" ")) {
      bench.set(register++, _ -> Integer.parseUnsignedInt(source, 16));
    }
    return Integer.toHexString(bench.run(text).wave.vector(0)[0]);
  }
}
