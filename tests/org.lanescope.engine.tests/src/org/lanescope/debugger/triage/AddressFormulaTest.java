package org.lanescope.debugger.triage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.core.Register;
import org.lanescope.debugger.code.InstructionText;

/**
 * Addresses by the rules of AMD's instruction set manuals, from instructions as LLVM prints them.
 */
class AddressFormulaTest {
  /** Register n holds n, and a scalar one 0x100 more. */
  private static long value(Register register) {
    return register.index() + (register.isVector() ? 0 : 0x100);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "global_load_dword v9, v[2:3], off offset:16;0x300000012",
        "global_store_dwordx2 v[2:3], v[8:9], off;0x300000002",
        "global_load_b32 v9, v1, s[4:5] offset:-4;0x10500000101",
        "global_atomic_add v[2:3], v7, off;0x300000002",
        "global_atomic_add v9, v[2:3], v7, off glc;0x300000002",
        "flat_load_ubyte v9, v[4:5] offset:1 glc;0x500000005",
        "flat_atomic_cmpswap_b32 v0, v[4:5], v[6:7] th:TH_ATOMIC_RETURN;0x500000004",
        "s_load_dwordx2 s[0:1], s[6:7], 0x10;0x10700000116",
        "s_load_b32 s0, s[6:7], null;0x10700000106",
        "s_load_u8 s0, s[6:7], s2 offset:0x1 th:TH_LOAD_NT;0x10700000209",
        "global_atomic_add_f32 v9, v[2:3], v7, off sc0 sc1;0x300000002",
        "global_load_lds_dword v[2:3], off offset:4;0x300000006",
        "buffer_load_b32 v9, v1, s[8:11], null offen scope:SCOPE_SYS;0x10900000109",
        "buffer_store_dword v9, v1, s[8:11], s2 offen offset:8;0x10900000213"
      })
  void addsTheRightRegisters(String text, String address) {
    assertThat(
            AddressFormula.of(InstructionText.parse(text))
                .orElseThrow()
                .address(AddressFormulaTest::value))
        .hasValue(Long.decode(address));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "scratch_load_dword v0, off, s33",
        "buffer_load_dword v0, v1, s[0:3], 0 idxen",
        "global_load_dword",
        "flat_load_dword v0, v[9"
      })
  void guessesNothing(String text) {
    assertThat(AddressFormula.of(InstructionText.parse(text))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "v_add_co_u32_e32 v2, vcc, s0, v2;v2 vcc",
        "global_load_dwordx2 v[2:3], v[2:3], off;v2 v3",
        "s_and_saveexec_b64 s[4:5], vcc;exec s4 s5",
        "v_dual_mov_b32 v1, v0 :: v_dual_mov_b32 v4, v0;v1 v4",
        "global_store_dword v[0:1], v2, off;''",
        "ds_write2_b32 v0, v1, v2 offset1:1;''",
        "v_writelane_b32 v40, s30, 0;v40"
      })
  void knowsWhatAnInstructionOverwrites(String text, String registers) {
    assertThat(
            InstructionText.parse(text).written().stream()
                .map(Register::name)
                .sorted()
                .collect(Collectors.joining(" ")))
        .isEqualTo(registers);
  }
}
