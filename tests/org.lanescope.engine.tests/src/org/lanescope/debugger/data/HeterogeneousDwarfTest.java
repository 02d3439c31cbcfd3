package org.lanescope.debugger.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.codeobject.dwarf.Variable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.CallStack;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.SharedVariable;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.testkit.Assembly;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Llvm;

/** AMD's extensions, on assembly whose instructions say what each variable must be. */
class HeterogeneousDwarfTest {
  private static Path assemble(String symbol) {
    Path source = Checkout.fixture("dwarf/heterogeneous.s");
    return Assembly.codeObject(Llvm.V22, "gfx942", source, "-Wa,-defsym," + symbol + "=1");
  }

  private static Launched launch(String symbol) {
    return new Launched(assemble(symbol), "gfx942", "kernel", 64, 0).breakAtCheckpoints();
  }

  private static Storage storage(StackFrame frame, String name, int lane) {
    return frame.locate(frame.scope().variable(name).orElseThrow(), lane);
  }

  private static long value(StackFrame frame, String name, int lane) {
    Variable variable = frame.scope().variable(name).orElseThrow();
    return frame.locate(variable, lane).readUnsigned((int) variable.type().size()).require(name);
  }

  @Test
  void llvmReadsTheFixtureAsItIsMeant() {
    assertThat(
            Llvm.V22
                .run("llvm-dwarfdump", "--all", assemble("NEW"))
                .replace("DW_OP_LLVM_user ", ""))
        // It cannot decode the typed operations of standard DWARF, which "sum" alone has.
        .containsOnlyOnce("decoding error")
        .contains(
            "DW_OP_shr, DW_OP_lit8, DW_OP_plus, DW_OP_lit5, DW_OP_LLVM_form_aspace_address",
            "VGPR2, DW_OP_LLVM_push_lane, DW_OP_lit4, DW_OP_mul, DW_OP_LLVM_offset)",
            "DW_OP_LLVM_aspace_bregx",
            "DW_OP_LLVM_offset_uconst 0xc",
            "DW_OP_LLVM_piece_end, DW_OP_lit20, DW_OP_LLVM_bit_offset",
            "DW_OP_LLVM_undefined, DW_OP_piece 0x4",
            "DW_OP_LLVM_extend 0x20 0x40",
            "DW_OP_LLVM_select_bit_piece 0x20 0x40",
            "DW_OP_LLVM_call_frame_entry_reg VGPR2",
            "DW_AT_LLVM_address_space",
            "DW_CFA_LLVM_def_aspace_cfa: SGPR32 +0 in addrspace6");
  }

  @ParameterizedTest
  @ValueSource(strings = {"NEW", "OLD"})
  void everyOperationGivesWhatTheCodeStored(String encoding) {
    try (Launched gpu = launch(encoding)) {
      Wave wave = gpu.driver().runToStop();
      StackFrame frame = gpu.frame(wave, 0);
      for (int lane = 0; lane < wave.size(); lane++) {
        for (String name : List.of("stacked", "based", "held")) {
          assertThat(value(frame, name, lane)).as(name).isEqualTo(100 + lane);
        }
        assertThat((int) value(frame, "sum", lane)).isEqualTo(10 * lane - 5);
        assertThat(value(frame, "chosen", lane))
            .isEqualTo(lane < 8 && lane % 2 == 1 ? 10 * lane : 0x11223344);
      }
      assertThat(value(frame, "shared", 0)).isEqualTo(77);
      assertThat(Datum.read(frame, 9, "pointer[0]")).isEqualTo(Reading.of("4d000000"));
      assertThat(value(frame, "interleaved", 0)).isEqualTo(103);
      assertThat(value(frame, "pair", 0)).isEqualTo(0x5566778811223344L);
      assertThat(value(frame, "straddling", 0)).isEqualTo(0x67788112L);
      assertThat(storage(frame, "half_known", 0).readUnsigned(4))
          .isEqualTo(Reading.of(0x11223344L));
      assertThat(storage(frame, "half_known", 0).read(8).reason()).contains("optimised out");
      assertThat(storage(frame, "endless", 0).read(4).reason().orElseThrow())
          .contains("limit of 10000 steps");
      assertThat(gpu.inspector().stacks().sharedVariables(wave))
          .containsExactly(
              new SharedVariable("shared", "int", Reading.of(32), 4, List.of(), "i32"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"NEW", "OLD"})
  void callFrameInformationGivesTheCallerAndItsRegisters(String encoding) {
    try (Launched gpu = launch(encoding)) {
      Wave wave = gpu.resume(gpu.driver().runToStop()).orElseThrow();
      CallStack stack = gpu.inspector().stacks().of(wave);
      assertThat(stack.shortfall()).isNull();
      assertThat(stack.frames())
          .extracting(frame -> frame.location().toString())
          .containsExactly("callee at heterogeneous.hip:2", "kernel at heterogeneous.hip:12");
      assertThat(gpu.frame(wave, 0).read(Register.vgpr(2), 5)).isEqualTo(Reading.of(0L));
      assertThat(value(gpu.frame(wave, 0), "argument", 5)).isEqualTo(105);
      assertThat(value(gpu.frame(wave, 1), "held", 5)).isEqualTo(105);
      assertThat(gpu.frame(wave, 1).read(Register.vgpr(5), 5).known()).isEmpty();
    }
  }

  @Test
  void withoutItTheStackSaysThatItIsIncomplete() {
    try (Launched gpu = launch("NO_FRAMES")) {
      CallStack stack =
          gpu.inspector().stacks().of(gpu.resume(gpu.driver().runToStop()).orElseThrow());
      assertThat(stack.frames()).hasSize(1);
      assertThat(stack.shortfall()).contains("return address is unavailable");
    }
  }

  @Test
  void writesReachRegistersPiecesMemoryAndWhatACalleeSaved() {
    try (Launched gpu = launch("NEW")) {
      StateWriter writer =
          new StateWriter(
              (lane, register, value) -> {
                if (register.isVector()) {
                  gpu.target().writeVector(lane, register, (int) value);
                } else {
                  gpu.target().writeScalar(lane.wave(), register, value);
                }
              },
              gpu.target()::writeMemory);
      Wave wave = gpu.driver().runToStop();
      StackFrame frame = gpu.frame(wave, 0);
      storage(frame, "pair", 0).plus(3).write(new byte[] {1, 2}, writer);
      storage(frame, "interleaved", 0).write(new byte[] {9}, writer);
      assertThatThrownBy(() -> storage(frame, "half_known", 0).write(new byte[8], writer))
          .hasMessageContaining("optimised out");
      assertThat(gpu.target().readScalar(wave.id(), Register.sgpr(8)))
          .isEqualTo(Reading.of(0x01223344L));
      assertThat(gpu.target().readScalar(wave.id(), Register.sgpr(9)))
          .isEqualTo(Reading.of(0x55667702L));
      assertThat(value(gpu.frame(wave, 0), "stacked", 3)).isEqualTo(9);
      assertThat(storage(frame, "stacked", 3).address())
          .isEqualTo(Reading.of(new Address(AddressSpace.PRIVATE_LANE, 24)));
      assertThat(storage(frame, "held", 3).address())
          .isEqualTo(Reading.unavailable("it is in register v2"));

      wave = gpu.resume(wave).orElseThrow();
      storage(gpu.frame(wave, 1), "held", 6).write(new byte[] {42, 0, 0, 0}, writer);
      assertThat(gpu.target().readLane(new WaveLane(wave.id(), 6), Register.vgpr(5)))
          .isEqualTo(Reading.of(42));
    }
  }
}
