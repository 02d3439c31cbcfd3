package org.lanescope.simulator.check;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.wave.MemoryOperation;
import org.lanescope.simulator.wave.Wavefront;

/**
 * The undefined values in a wave's registers and private memory. Where it is in doubt, such as in a
 * dword of which some bytes are defined, a value counts as defined.
 */
final class Taints {
  static final long DWORD = 0xffff_ffffL;
  private static final int VECTORS = 2 * Wavefront.FIRST_AGPR;

  @Nullable Taint scc;
  private final @Nullable Taint[] vectors = new Taint[VECTORS];
  private final @Nullable Taint[] scalars = new Taint[Operand.Scalar.COUNT];

  /** By the address of the byte. */
  private final Map<Long, Taint> stack = new HashMap<>();

  /** How an instruction moves undefined values, and where it depends on them. */
  static Examination flowOf(Instruction instruction) {
    TaintFlow flow =
        switch (instruction.encoding()) {
          case VOP1, VOP2, VOPC, VOP3, VOP3P, VOPD -> VectorTaintFlow.of(instruction);
          case SOP1, SOP2, SOPC, SOPK, SOPP -> ScalarTaintFlow.of(instruction);
          default -> UninitializedMemory.flowOf(instruction);
        };
    return wave -> {
      Taints taints = wave.taints;
      if (taints != null) {
        flow.follow(wave, taints);
      }
    };
  }

  /** What one instruction does to a wave's taints. */
  @FunctionalInterface
  interface TaintFlow {
    void follow(WaveShadow wave, Taints taints);
  }

  static boolean isVector(Operand operand) {
    return operand instanceof Operand.Vector || operand instanceof Operand.Accumulator;
  }

  /** The lanes in which one dword of an operand is undefined. */
  @Nullable Taint ofDword(Operand operand, int index) {
    if (isVector(operand)) {
      return vectors[(Wavefront.vectorIndex(operand) + index) % VECTORS];
    }
    Taint bits = operand instanceof Operand.Scalar scalar ? scalar(scalar.index() + index) : null;
    return Taint.lanesOf(bits) == DWORD ? Taint.spread(bits, -1) : null;
  }

  /** The lanes in which all of an operand is. Compilers leave halves of pairs unset. */
  @Nullable Taint of(Operand operand) {
    Taint taint = ofDword(operand, 0);
    for (int i = 1; taint != null && i < operand.registers(); i++) {
      taint = Taint.both(taint, ofDword(operand, i));
    }
    return taint;
  }

  /** The undefined bits of a scalar operand of one or two registers. */
  @Nullable Taint bitsOf(Operand operand) {
    if (!(operand instanceof Operand.Scalar scalar)) {
      return null;
    }
    Taint high = operand.registers() > 1 ? scalar(scalar.index() + 1) : null;
    return Taint.either(
        scalar(scalar.index()),
        high == null
            ? null
            : new Taint(
                high.lanes() << Integer.SIZE, high.computed() << Integer.SIZE, high.origin()));
  }

  private @Nullable Taint scalar(int index) {
    return index < scalars.length ? scalars[index] : null;
  }

  /** Writes one dword of an operand in some lanes. A scalar one takes any of them. */
  void setDword(Operand operand, int index, long lanes, @Nullable Taint taint) {
    if (isVector(operand)) {
      int register = (Wavefront.vectorIndex(operand) + index) % VECTORS;
      vectors[register] =
          Taint.either(Taint.within(taint, lanes), Taint.within(vectors[register], ~lanes));
    } else if (operand instanceof Operand.Scalar scalar) {
      setScalar(scalar, index, Taint.spread(Taint.within(taint, lanes), DWORD));
    }
  }

  void set(Operand operand, long lanes, @Nullable Taint taint) {
    for (int i = 0; i < operand.registers(); i++) {
      setDword(operand, i, lanes, taint);
    }
  }

  /** Writes a scalar operand bit by bit. Undefined bits in EXEC are a branch that lanes take. */
  void setBits(WaveShadow wave, Operand operand, @Nullable Taint bits) {
    if (!(operand instanceof Operand.Scalar scalar)) {
      return;
    }
    if (scalar.index() == Operand.Scalar.EXEC) {
      branchOn(wave, Taint.within(bits, wave.launched));
      return;
    }
    setScalar(scalar, 0, Taint.within(bits, DWORD));
    Taint high = Taint.within(bits, ~DWORD);
    for (int i = 1; i < operand.registers(); i++) {
      setScalar(
          scalar,
          i,
          high == null
              ? null
              : new Taint(
                  high.lanes() >>> Integer.SIZE, high.computed() >>> Integer.SIZE, high.origin()));
    }
  }

  private void setScalar(Operand.Scalar operand, int index, @Nullable Taint bits) {
    if (operand.index() + index < Operand.Scalar.NULL) {
      scalars[operand.index() + index] = bits;
    }
  }

  /** The masks that the branch saved would make its other side and its end findings too. */
  void branchOn(WaveShadow wave, @Nullable Taint condition) {
    if (condition != null) {
      condition.report(wave, "a branch");
      Arrays.fill(scalars, null);
      scc = null;
    }
  }

  /** For an instruction whose registers are picked while it runs. */
  void forgetVectors() {
    Arrays.fill(vectors, null);
  }

  /** Follows a copy to or from private memory, where what was never written counts as defined. */
  void followPrivate(LaneAccess access) {
    Operand data = access.data;
    boolean loads = access.kind == MemoryOperation.Kind.READ;
    if (data == null || stack.isEmpty() && loads) {
      return;
    }
    for (long rest = access.lanes; rest != 0; ) {
      long address = access.addresses[Long.numberOfTrailingZeros(rest)];
      long lanes = rest & ~access.lanesOutside(rest, address, address + access.bytes);
      for (int at = 0; at < access.bytes; at += Integer.BYTES) {
        int bytes = Math.min(access.bytes, Integer.BYTES);
        if (loads) {
          load(data, at / Integer.BYTES, address + at, bytes, lanes);
        } else {
          store(ofDword(data, at / Integer.BYTES), address + at, bytes, lanes);
        }
      }
      rest &= ~lanes;
    }
  }

  private void load(Operand data, int index, long address, int bytes, long lanes) {
    Taint taint = stack.get(address);
    for (int i = 1; taint != null && i < bytes; i++) {
      taint = Taint.both(taint, stack.get(address + i));
    }
    if (taint != null) {
      setDword(data, index, lanes, taint);
    }
  }

  private void store(@Nullable Taint taint, long address, int bytes, long lanes) {
    Taint stored = Taint.within(taint, lanes);
    for (int i = 0; i < bytes && (stored != null || !stack.isEmpty()); i++) {
      stack.compute(address + i, (_, old) -> Taint.either(stored, Taint.within(old, ~lanes)));
    }
  }
}
