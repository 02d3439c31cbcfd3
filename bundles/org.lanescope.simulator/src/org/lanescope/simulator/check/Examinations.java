package org.lanescope.simulator.check;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CheckKind;
import org.lanescope.isa.Encoding;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.vector.Generation;
import org.lanescope.simulator.wave.MemoryOperation;
import org.lanescope.simulator.wave.Operation;

/** Chooses what the checks that are on have to do before an instruction. */
record Examinations(Set<CheckKind> kinds, Generation generation) {

  /** Null for one that concerns none of them. */
  @Nullable Examination of(Instruction instruction, Operation operation) {
    WaitCounters counters = new WaitCounters(generation, kinds.contains(CheckKind.WAIT_COUNT));
    if (operation instanceof MemoryOperation access) {
      return new AccessExamination(instruction, access, counters, generation);
    }
    if (instruction.encoding().isVectorAlu()) {
      return kinds.contains(CheckKind.NAN) ? NanCheck.of(instruction, operation) : null;
    }
    return Examination.both(counters.of(instruction), ofControl(instruction));
  }

  private @Nullable Examination ofControl(Instruction instruction) {
    boolean barriers = kinds.contains(CheckKind.BARRIER);
    if (CachePolicies.isDeviceFence(instruction)) {
      return wave -> wave.clock.justFenced = true;
    }
    if (isBackwardBranch(instruction)) {
      return barriers ? wave -> wave.dispatch.stalls.loops(wave) : null;
    }
    return switch (instruction.operation()) {
      case "s_barrier", "s_barrier_wait" -> barriers ? Barriers::checkArrival : null;
      case "s_endpgm" -> barriers ? Barriers::checkEnd : null;
      case "s_swappc_b64", "s_setpc_b64", "s_call_b64" -> WaveShadow::forgetCallers;
      case "ds_gws_barrier" -> wave -> wave.dispatch.ordering.meetGrid(wave);
      default -> null;
    };
  }

  private static boolean isBackwardBranch(Instruction instruction) {
    return instruction.encoding() == Encoding.SOPP
        && instruction.operation().contains("branch")
        && instruction.source(0) instanceof Operand.Constant distance
        && (short) distance.bits() < 0;
  }
}
