package org.lanescope.isa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.core.Architecture.GFX1030;
import static org.lanescope.core.Architecture.GFX90A;
import static org.lanescope.isa.ValueType.B128;
import static org.lanescope.isa.ValueType.B32;
import static org.lanescope.isa.ValueType.B64;
import static org.lanescope.isa.ValueType.F32;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.lanescope.core.Architecture;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.Disassembler;
import org.lanescope.core.InstructionKind;
import org.lanescope.isa.Operand.Constant;
import org.lanescope.isa.Operand.Off;
import org.lanescope.isa.Operand.Scalar;
import org.lanescope.isa.Operand.Vector;
import org.lanescope.testkit.Assembly;
import org.lanescope.testkit.Llvm;
import org.lanescope.testkit.WaveKind;

/** What the text of an instruction does not show: names, hidden operands, values and kinds. */
class DecoderTest {
  private final Disassembler rdna = IsaDisassembler.of(GFX1030, 32).orElseThrow();

  @Test
  void anOperationHasOneNameAndItsCarriesHaveTheWidthOfTheWave() {
    Instruction cdna = decode(GFX90A, "v_addc_co_u32 v1, vcc, v2, v3, vcc");
    Instruction renamed = decode(GFX1030, "v_add_co_ci_u32 v1, vcc_lo, v2, v3, vcc_lo");
    assertThat(renamed.operation()).isEqualTo(cdna.operation()).isEqualTo("v_addc_co_u32");
    assertThat(cdna.destinations()).containsExactly(new Vector(1, B32), new Scalar(106, B64));
    assertThat(renamed.source(2)).isEqualTo(new Scalar(Scalar.VCC, B32));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          gfx1100 | ds_cmpstore_b32 v1, v2, v3        | ds_cmpst_b32 v1, v3, v2
          gfx1100 | ds_load_2addr_b32 v[0:1], v2      | ds_read2_b32 v[0:1], v2
          gfx1100 | s_and_not1_b32 m0, s1, s2         | s_andn2_b32 m0, s1, s2
          gfx1201 | s_add_co_ci_u32 s0, s1, s2        | s_addc_u32 s0, s1, s2
          gfx1201 | v_clz_i32_u32 v0, v1              | v_ffbh_u32 v0, v1
          gfx1201 | global_load_d16_hi_i8 v0, v1, s[2:3] | global_load_sbyte_d16_hi v0, v1, s[2:3]
          gfx1201 | flat_atomic_min_i64 v[0:1], v[2:3], v[4:5] th:TH_ATOMIC_RETURN \
                  | flat_atomic_smin_x2 v[0:1], v[2:3], v[4:5] glc
          gfx942  | v_mfma_f32_4x4x4_16b_bf16 a[0:3], v[0:1], v[2:3], 1.0 \
                  | v_mfma_f32_4x4x4bf16_1k a[0:3], v[0:1], v[2:3], 1.0
          """)
  void aRenamedInstructionDecodesAsItsOldestForm(String architecture, String text, String oldest) {
    Instruction renamed = decode(new Architecture(architecture), text);
    Instruction expected = decode(GFX90A, oldest);
    assertThat(renamed.operation()).isEqualTo(expected.operation());
    assertThat(renamed.destinations()).isEqualTo(expected.destinations());
    assertThat(renamed.sources()).isEqualTo(expected.sources());
  }

  @Test
  void registerHalvesAreSelectionsInEveryForm() {
    for (String form : List.of("_e32", "_e64")) {
      Instruction halves = decode(Architecture.GFX1100, "v_fmac_f16" + form + " v1.h, v2.l, v3.h");
      assertThat(halves.source(1)).isEqualTo(new Vector(3, ValueType.F16));
      assertThat(halves.modifier(Modifier.OP_SEL)).isEqualTo(0b1110);
    }
  }

  @Test
  void aDualInstructionHasTwoOrdinaryHalves() {
    Instruction dual =
        decode(Architecture.GFX1100, "v_dual_fmac_f32 v0, v1, v2 :: v_dual_mov_b32 v5, 0x1234");
    assertThat(dual.size()).isEqualTo(12);
    assertThat(dual.halves())
        .extracting(Instruction::operation)
        .containsExactly("v_fmac_f32", "v_mov_b32");
    assertThat(dual.destinations()).containsExactly(new Vector(0, F32), new Vector(5, B32));
    assertThat(dual.halves().getLast().sources()).containsExactly(new Constant(0x1234, B32));
  }

  @Test
  void unwrittenOperandsAreListed() {
    assertThat(decode(GFX1030, "v_fmac_f32 v1, v2, v3").source(2)).isEqualTo(new Vector(1, F32));
    assertThat(decode(GFX1030, "v_cmpx_eq_u32 v1, v2").destinations())
        .containsExactly(new Scalar(Scalar.EXEC, B32));
    assertThat(decode(GFX90A, "v_div_fmas_f32 v0, v1, v2, v3").source(3))
        .isEqualTo(new Scalar(Scalar.VCC, B64));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          v_rcp_f16 v0, 1.0                 | 3c00
          v_rcp_f32 v0, 1.0                 | 3f800000
          v_rcp_f64 v[0:1], 1.0             | 3ff0000000000000
          v_rcp_f64 v[0:1], 3.0             | 4008000000000000
          s_mov_b64 s[0:1], -16             | fffffffffffffff0
          s_mov_b64 s[0:1], 0x80000000      | 80000000
          s_movk_i32 s0, 0x8000             | ffffffffffff8000
          v_fma_mix_f32 v0, 2.0, v1, v2     | 40000000
          """)
  void aConstantHasTheBitsOfItsType(String text, String bits) {
    Constant constant = (Constant) decode(GFX1030, text).source(0);
    assertThat(Long.toHexString(constant.bits())).isEqualTo(bits);
  }

  @Test
  void memoryOperandsComeInTheDocumentedOrder() {
    Instruction atomic =
        decode(GFX90A, "global_atomic_cmpswap v0, v1, v[2:3], s[4:5] offset:-8 glc");
    assertThat(atomic.destinations()).containsExactly(new Vector(0, B32));
    assertThat(atomic.sources())
        .containsExactly(new Vector(1, B32), new Scalar(4, B64), new Vector(2, B64));
    assertThat(atomic.modifiers()).isEqualTo(Map.of(Modifier.OFFSET, -8, Modifier.GLC, 1));
    assertThat(decode(GFX1030, "buffer_store_dword v7, off, s[0:3], s33").sources())
        .containsExactly(new Off(), new Scalar(0, B128), new Scalar(33, B32), new Vector(7, B32));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          s_cbranch_execz 2                 | BRANCH
          s_swappc_b64 s[30:31], s[4:5]     | CALL
          s_setpc_b64 s[30:31]              | INDIRECT_JUMP
          s_barrier                         | BARRIER
          s_or_saveexec_b32 s4, -1          | ALL_LANES_ON
          s_or_saveexec_b32 s4, s5          | SEQUENTIAL
          s_trap 2                          | TRAP
          s_endpgm                          | END
          v_illegal                         | UNKNOWN
          """)
  void classifies(String text, InstructionKind kind) {
    assertThat(rdna.decode(assemble(GFX1030, text), 0, 0).kind()).isEqualTo(kind);
  }

  @Test
  void aBranchCountsDwordsFromTheNextInstruction() {
    assertThat(rdna.decode(assemble(GFX1030, "s_branch -3"), 0, 0x100).branchTarget())
        .hasValue(0xf8);
  }

  @Test
  void anInstructionThatIsCutOffIsData() {
    byte[] code = Arrays.copyOf(assemble(GFX1030, "v_mov_b32 v0, 0x12345"), 6);
    DecodedInstruction decoded = rdna.decode(code, 0, 0);
    assertThat(decoded.text()).isEqualTo(".long 0x7e0002ff");
    assertThat(decoded.size()).isEqualTo(4);
  }

  @Test
  void anImageInstructionIsNamedAndSkippedWhole() {
    byte[] code = assemble(GFX1030, "image_load v0, [v1, v5], s[0:7] dmask:1 dim:SQ_RSRC_IMG_2D");
    DecodedInstruction decoded = rdna.decode(code, 0, 0);
    assertThat(decoded.text()).isEqualTo("image (not decoded)");
    assertThat(decoded.size()).isEqualTo(code.length);
  }

  @ParameterizedTest
  @FieldSource("org.lanescope.testkit.WaveKind#ALL")
  void anyBytesDecodeToSomething(WaveKind kind) {
    byte[] noise = new byte[200_000];
    new Random(1).nextBytes(noise);
    Disassembler disassembler =
        IsaDisassembler.of(new Architecture(kind.architecture()), kind.lanes()).orElseThrow();
    for (int offset = 0; offset < noise.length; offset += 4) {
      assertThat(disassembler.decode(noise, offset, 0).size()).isBetween(4, 20);
    }
  }

  @Test
  void thereIsNoDisassemblerWithoutTables() {
    assertThat(IsaDisassembler.of(new Architecture("gfx803"), 64)).isEmpty();
    assertThat(IsaDisassembler.of(GFX90A, 32)).isEmpty();
  }

  private static Instruction decode(Architecture architecture, String text) {
    ByteBuffer words =
        ByteBuffer.wrap(Arrays.copyOf(assemble(architecture, text), 12))
            .order(ByteOrder.LITTLE_ENDIAN);
    return Decoder.of(architecture, waveSize(architecture))
        .decode(words.getInt(), words.getInt(), words.getInt());
  }

  private static byte[] assemble(Architecture architecture, String text) {
    return Objdump.disassemble(
            Assembly.codeObject(Llvm.V22, architecture.name(), text),
            WaveKind.usual(architecture.name()))
        .getFirst()
        .bytes();
  }

  private static int waveSize(Architecture architecture) {
    return WaveKind.usual(architecture.name()).lanes();
  }
}
