package org.lanescope.simulator.vector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Moves between lanes, against the lane layouts in AMD's manuals. v1 holds 100 plus the lane. */
class CrossLaneTest {
  private static final int UNWRITTEN = -1;

  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # What the lanes 0, 1, 15, 16, 21 and 31 get
          gfx90a  | quad_perm:[2,3,0,1]           | 102 103 113 118 123 129
          gfx90a  | row_shl:1                     | 101 102 -1 117 122 -1
          gfx90a  | row_shr:1                     | -1 100 114 -1 120 130
          gfx90a  | row_shr:1 bound_ctrl:1        | 0 100 114 0 120 130
          gfx90a  | row_ror:1                     | 115 100 114 131 120 130
          gfx90a  | wave_shl:1                    | 101 102 116 117 122 132
          gfx90a  | wave_shr:1                    | -1 100 114 115 120 130
          gfx90a  | wave_ror:1                    | 163 100 114 115 120 130
          gfx90a  | row_mirror                    | 115 114 100 131 126 116
          gfx90a  | row_half_mirror               | 107 106 108 123 118 124
          gfx90a  | row_bcast:15 row_mask:0xa     | -1 -1 -1 115 115 115
          gfx90a  | row_newbcast:2 bank_mask:0x1  | 102 102 -1 118 -1 -1
          gfx1030 | row_xmask:3                   | 103 102 112 119 122 128
          gfx1030 | dpp8:[7,0,1,2,3,4,5,6]        | 107 100 114 123 120 130
          """)
  void dppChoosesTheLane(String architecture, String control, String expected) {
    int[] v0 = bench(architecture).run("v_mov_b32_dpp v0, v1 " + control).wave.lanesOf(0);
    assertThat(new int[] {v0[0], v0[1], v0[15], v0[16], v0[21], v0[31]})
        .containsExactly(Arrays.stream(expected.split(" ")).mapToInt(Integer::parseInt).toArray());
  }

  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # In a wave of 64, with v2 = 4 * (63 - lane): what the lanes 0, 1, 17 and 63 get
          gfx1100 | v_permlane64_b32 v0, v1                               | 132 133 149 131
          gfx1201 | v_permlane16_var_b32 v0, v1, v2                       | 112 108 124 148
          gfx1201 | v_permlanex16_var_b32 v0, v1, v2                      | 128 124 108 132
          gfx1100 | v_permlane16_b32 v0, v1, 0x21, 0                      | 101 102 118 148
          gfx1100 | v_add3_u32_e64_dpp v0, v1, v2, 1 row_share:3          | 356 352 304 152
          gfx1201 | v_add3_u32_e64_dpp v0, v1, v2, 1 dpp8:[1,0,3,2,5,4,7,6] | 354 349 301 163
          gfx1100 | ds_bpermute_b32 v0, v2, v1                            | 131 130 114 132
          gfx1201 | ds_bpermute_b32 v0, v2, v1                            | 163 162 146 100
          gfx1201 | ds_bpermute_fi_b32 v0, v2, v1                         | 163 162 146 100
          gfx90a  | ds_swizzle_b32 v0, v1 offset:swizzle(ROTATE,0,1)      | 101 102 118 132
          gfx90a  | ds_swizzle_b32 v0, v1 offset:swizzle(ROTATE,1,2)      | 130 131 115 161
          gfx90a  | ds_swizzle_b32 v0, v1 offset:swizzle(FFT,0)           | 100 116 117 163
          """)
  void exchangesReachTheLane(String architecture, String text, String expected) {
    Bench bench = new Bench(architecture, 64).set(1, lane -> 100 + lane);
    int[] v0 = bench.set(2, lane -> 4 * (63 - lane)).run(text).wave.lanesOf(0);
    assertThat("%d %d %d %d".formatted(v0[0], v0[1], v0[17], v0[63])).isEqualTo(expected);
  }

  @Test
  void aCounterInLdsStepsByTheActiveLanes() {
    Bench bench = bench("gfx90a");
    bench.run("ds_append v0 offset:8").wave.setExec(0b110);
    assertThat(bench.run("ds_consume v0 offset:8").lanes(0, 4)).containsExactly(0, 64, 64, 0);
    assertThat(bench.run("ds_read_b32 v0, v2 offset:8").lanes(0, 2)).containsExactly(0, 62);
  }

  @Test
  void dppReadsAnInactiveLaneOnlyWhenAsked() {
    Bench bench = bench("gfx1030");
    bench.wave.setExec(0b110);
    assertThat(bench.run("v_mov_b32_dpp v0, v1 row_shr:1").lanes(0, 4))
        .containsExactly(UNWRITTEN, UNWRITTEN, 101, UNWRITTEN);
    assertThat(bench.run("v_mov_b32_dpp v0, v1 row_shr:1 fi:1").lanes(0, 4))
        .containsExactly(UNWRITTEN, 100, 101, UNWRITTEN);
  }

  @Test
  void permutationsMayOverwriteTheirSource() {
    Bench bench = bench("gfx1030");
    bench.wave.setScalar64(0, 0x0123456789abcdefL);
    bench.run("v_permlanex16_b32 v1, v1, s0, s1");
    assertThat(bench.wave.lanesOf(1)).isEqualTo(bench.expect(lane -> 131 - lane));
  }

  @Test
  void singleLanesAreReachedWhateverExecSays() {
    Bench bench = bench("gfx90a");
    bench.wave.setExec(1L << 40);
    bench.run("v_readfirstlane_b32 s0, v1").run("v_readlane_b32 s1, v1, 63");
    assertThat(bench.wave.scalar(0)).isEqualTo(140);
    assertThat(bench.run("v_writelane_b32 v0, s1, 1").lanes(0, 2)).containsExactly(UNWRITTEN, 163);
    bench.wave.setExec(0);
    assertThat(bench.run("v_readfirstlane_b32 s0, v1").wave.scalar(0)).isEqualTo(100);
  }

  @Test
  void countingTheLanesBelowGivesTheLaneNumber() {
    Bench bench = bench("gfx90a");
    bench.run("v_mbcnt_lo_u32_b32 v0, -1, 0").run("v_mbcnt_hi_u32_b32 v0, -1, v0");
    assertThat(bench.wave.lanesOf(0)).isEqualTo(bench.expect(lane -> lane));
  }

  @Test
  void valuesPassThroughAccumulatorsAndSwapsInActiveLanes() {
    Bench bench = bench("gfx90a");
    bench.run("v_accvgpr_write_b32 a0, v1").run("v_accvgpr_mov_b32 a1, a0");
    bench.wave.setExec(0b10);
    bench.run("v_accvgpr_read_b32 v2, a1").run("v_swap_b32 v0, v2");
    assertThat(bench.lanes(0, 2)).containsExactly(UNWRITTEN, 101);
    assertThat(bench.lanes(2, 2)).containsExactly(0, UNWRITTEN);
  }

  private static Bench bench(String architecture) {
    return new Bench(architecture).set(0, _ -> UNWRITTEN).set(1, lane -> 100 + lane);
  }
}
