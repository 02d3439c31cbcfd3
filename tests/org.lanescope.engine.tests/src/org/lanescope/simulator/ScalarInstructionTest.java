package org.lanescope.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.core.Register;

/** The scalar ALU, on values worked out from the definitions in AMD's instruction set manuals. */
class ScalarInstructionTest {
  /** Instruction | s[10:11] | s[12:13] | SCC before | s[8:9] after, from 0xf0 | SCC after. */
  private static final String CASES =
      """
      s_mov_b32 s8, -3                        | 0 | 0 | 1 | fffffffd | 1
      s_mov_b64 s[8:9], -3                    | 0 | 0 | 0 | fffffffffffffffd | 0
      s_movk_i32 s8, 0x8000                   | 0 | 0 | 0 | ffff8000 | 0
      s_cmov_b32 s8, s10                      | 5 | 0 | 0 | f0 | 0
      s_cmovk_i32 s8, 7                       | 0 | 0 | 1 | 7 | 1
      s_cselect_b64 s[8:9], s[10:11], s[12:13] | 1 | 200000000 | 0 | 200000000 | 0
      s_add_u32 s8, s10, s12                  | ffffffff | 2 | 0 | 1 | 1
      s_addc_u32 s8, s10, s12                 | fffffffe | 1 | 1 | 0 | 1
      s_sub_u32 s8, s10, s12                  | 1 | 2 | 0 | ffffffff | 1
      s_subb_u32 s8, s10, s12                 | 3 | 2 | 1 | 0 | 0
      s_add_i32 s8, s10, s12                  | 7fffffff | 1 | 0 | 80000000 | 1
      s_add_i32 s8, s10, s12                  | ffffffff | 1 | 1 | 0 | 0
      s_sub_i32 s8, s10, s12                  | 80000000 | 1 | 0 | 7fffffff | 1
      s_addk_i32 s8, 0xffff                   | 0 | 0 | 1 | ef | 0
      s_mulk_i32 s8, 0xfffe                   | 0 | 0 | 1 | fffffe20 | 1
      s_mul_hi_u32 s8, s10, s12               | ffffffff | ffffffff | 0 | fffffffe | 0
      s_mul_hi_i32 s8, s10, s12               | ffffffff | 2 | 0 | ffffffff | 0
      s_lshl2_add_u32 s8, s10, s12            | 40000001 | 1 | 0 | 5 | 1
      s_min_i32 s8, s10, s12                  | ffffffff | 1 | 0 | ffffffff | 1
      s_min_u32 s8, s10, s12                  | ffffffff | 1 | 1 | 1 | 0
      s_max_i32 s8, s10, s12                  | ffffffff | 1 | 1 | 1 | 0
      s_abs_i32 s8, s10                       | fffffffb | 0 | 0 | 5 | 1
      s_absdiff_i32 s8, s10, s12              | 80000000 | 1 | 0 | 7fffffff | 1
      s_andn2_b32 s8, s10, s12                | c | a | 0 | 4 | 1
      s_nor_b32 s8, s10, s12                  | ffff0000 | ffff | 1 | 0 | 0
      s_orn2_b64 s[8:9], s[10:11], s[12:13]   | 1 | ffffffff | 0 | ffffffff00000001 | 1
      s_not_b32 s8, s10                       | ffffffff | 0 | 1 | 0 | 0
      s_lshl_b32 s8, s10, s12                 | 80000000 | 21 | 1 | 0 | 0
      s_lshl_b64 s[8:9], s[10:11], s12        | 3 | 21 | 0 | 600000000 | 1
      s_lshr_b32 s8, s10, s12                 | 80000000 | 1f | 0 | 1 | 1
      s_ashr_i32 s8, s10, s12                 | 80000000 | 4 | 0 | f8000000 | 1
      s_ashr_i64 s[8:9], s[10:11], s12        | 8000000000000000 | 3c | 0 | fffffffffffffff8 | 1
      s_bfe_u32 s8, s10, s12                  | abcd | 80004 | 0 | bc | 1
      s_bfe_i32 s8, s10, s12                  | abcd | 80004 | 0 | ffffffbc | 1
      s_bfe_i32 s8, s10, s12                  | abcd | 4 | 1 | 0 | 0
      s_bfe_i64 s[8:9], s[10:11], s12         | 80000000 | 200000 | 0 | ffffffff80000000 | 1
      s_bfm_b64 s[8:9], s10, s12              | 4 | 1e | 0 | 3c0000000 | 0
      s_brev_b32 s8, s10                      | 6 | 0 | 0 | 60000000 | 0
      s_bitset0_b32 s8, s10                   | 4 | 0 | 0 | e0 | 0
      s_bitset1_b64 s[8:9], s10               | 20 | 0 | 0 | 1000000f0 | 0
      s_bcnt0_i32_b32 s8, s10                 | 7 | 0 | 0 | 1d | 1
      s_bcnt1_i32_b64 s8, s[10:11]            | 300000001 | 0 | 0 | 3 | 1
      s_ff0_i32_b32 s8, s10                   | ffffffff | 0 | 0 | ffffffff | 0
      s_ff1_i32_b64 s8, s[10:11]              | 100000000 | 0 | 0 | 20 | 0
      s_flbit_i32_b32 s8, s10                 | cccc | 0 | 0 | 10 | 0
      s_flbit_i32_b64 s8, s[10:11]            | 0 | 0 | 0 | ffffffff | 0
      s_flbit_i32 s8, s10                     | ffff3333 | 0 | 0 | 10 | 0
      s_sext_i32_i8 s8, s10                   | 180 | 0 | 0 | ffffff80 | 0
      s_pack_ll_b32_b16 s8, s10, s12          | 11112222 | 33334444 | 0 | 44442222 | 0
      s_pack_lh_b32_b16 s8, s10, s12          | 11112222 | 33334444 | 0 | 33332222 | 0
      s_pack_hh_b32_b16 s8, s10, s12          | 11112222 | 33334444 | 0 | 33331111 | 0
      s_wqm_b32 s8, s10                       | 204 | 0 | 0 | f0f | 1
      s_quadmask_b32 s8, s10                  | 204 | 0 | 0 | 5 | 1
      s_bitreplicate_b64_b32 s[8:9], s10      | 80000005 | 0 | 0 | c000000000000033 | 0
      s_cmp_lt_i32 s10, s12                   | ffffffff | 0 | 0 | f0 | 1
      s_cmp_lt_u32 s10, s12                   | ffffffff | 0 | 1 | f0 | 0
      s_cmp_ge_i32 s10, s12                   | 80000000 | 1 | 1 | f0 | 0
      s_cmp_eq_u64 s[10:11], s[12:13]         | 100000001 | 1 | 1 | f0 | 0
      s_cmpk_eq_i32 s10, 0xffff               | ffffffff | 0 | 0 | f0 | 1
      s_cmpk_eq_u32 s10, 0xffff               | ffff | 0 | 0 | f0 | 1
      s_bitcmp0_b32 s10, s12                  | 4 | 2 | 1 | f0 | 0
      s_bitcmp1_b64 s[10:11], s12             | 100000000 | 20 | 0 | f0 | 1
      """;

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void computesResultAndScc(String architecture) {
    List<String[]> cases = CASES.lines().map(line -> line.split(" *\\| *")).toList();
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            architecture, cases.stream().map(each -> each[0]).collect(Collectors.joining("\n")));

    for (String[] each : cases) {
      kernel.setPair(8, 0xf0);
      kernel.setPair(10, Long.parseUnsignedLong(each[1], 16));
      kernel.setPair(12, Long.parseUnsignedLong(each[2], 16));
      kernel.set(Register.SCC, Long.parseLong(each[3]));
      kernel.step(1);
      assertThat(Long.toHexString(kernel.pair(8)) + " " + kernel.get(Register.SCC))
          .as(each[0])
          .isEqualTo(each[4] + " " + each[5]);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "gfx90a, 's_and_saveexec_b64 s[8:9], s[10:11]', 8",
    "gfx90a, 's_andn2_saveexec_b64 s[8:9], s[10:11]', 2",
    "gfx90a, 's_xor_saveexec_b64 s[8:9], s[10:11]', 6",
    "gfx1030, 's_or_saveexec_b32 s8, s10', 14",
    "gfx1030, 's_andn1_saveexec_b32 s8, s10', 4",
    "gfx1030, 's_and_saveexec_b32 s8, 3', 0"
  })
  void savesExecAndCombinesItWithAMask(String architecture, String instruction, long exec) {
    AssemblyKernel kernel = AssemblyKernel.atEntry(architecture, instruction);
    kernel.set(Register.EXEC, 0b1100);
    kernel.setPair(10, 0b1010);

    kernel.step(1);

    assertThat(kernel.pair(8)).isEqualTo(0b1100);
    assertThat(kernel.get(Register.EXEC)).isEqualTo(exec);
    assertThat(kernel.get(Register.SCC)).isEqualTo(exec == 0 ? 0 : 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void hardwareRegistersHaveFields(String architecture) {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            architecture,
            """
            s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 4), 0xf9
            s_getreg_b32 s8, hwreg(HW_REG_MODE, 0, 6)
            s_getreg_b32 s9, hwreg(HW_REG_SH_MEM_BASES, 16, 16)
            s_mov_b64 s[10:11], src_shared_base
            """);

    kernel.step(4);

    assertThat(kernel.get(Register.sgpr(8))).isEqualTo(0b100100);
    assertThat(kernel.get(Register.sgpr(9)) << 48).isNotZero().isEqualTo(kernel.pair(10));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void m0PicksScalarRegisters(String architecture) {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(architecture, "s_movrels_b32 s8, s10\ns_movreld_b32 s20, s8");
    kernel.set(Register.M0, 3);
    kernel.set(Register.sgpr(13), 42);

    kernel.step(2);

    assertThat(kernel.get(Register.sgpr(23))).isEqualTo(42);
  }

  @Test
  void m0PicksVectorRegistersOnRdna() {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry("gfx1030", "v_movrels_b32 v1, v2\nv_movreld_b32 v10, v1");
    kernel.set(Register.M0, 3);
    kernel.set(Register.EXEC, 0xffff);
    kernel.setVgpr(5, lane -> lane + 1);

    kernel.step(2);

    assertThat(kernel.vgpr(13)).isEqualTo(kernel.lanes(lane -> lane < 16 ? lane + 1 : 0));
  }

  @Test
  void indexModePicksVectorRegistersOnCdna() {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            "gfx90a",
            """
            v_mov_b32 v1, v2
            s_set_gpr_idx_on s10, gpr_idx(SRC0,DST)
            v_mov_b32 v10, v2
            s_set_gpr_idx_off
            v_mov_b32 v11, v13
            s_trap 3
            """);
    kernel.set(Register.sgpr(10), 3);
    kernel.setVgpr(5, lane -> lane + 1);

    kernel.driver.runToStop();

    assertThat(kernel.vgpr(10)).containsOnly(0);
    assertThat(kernel.vgpr(11)).isEqualTo(kernel.lanes(lane -> lane + 1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void tailCallReturnsToTheFirstCaller(String architecture) {
    AssemblyKernel kernel =
        AssemblyKernel.atEntry(
            architecture,
            """
              s_call_b64 s[30:31], first
              s_endpgm
            first:
              s_getpc_b64 s[8:9]
              s_add_u32 s8, s8, 8
              s_setpc_b64 s[8:9]
              s_setpc_b64 s[30:31]
            """);

    kernel.step(4);
    assertThat(kernel.target.returnAddresses(kernel.wave)).containsExactly(kernel.entry() + 4);

    kernel.step(1);
    assertThat(kernel.target.returnAddresses(kernel.wave)).isEmpty();
    assertThat(kernel.get(Register.PC)).isEqualTo(kernel.entry() + 4);
  }
}
