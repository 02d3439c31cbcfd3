package org.lanescope.simulator.vector;

import org.lanescope.isa.Instruction;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/** Two operations in one instruction, both of which read before either writes. */
final class DualIssue {
  private DualIssue() {}

  static Operation of(Instruction first, Operation x, Instruction second, Operation y) {
    if (!reads(second, result(first))) {
      return new InOrder(x, y);
    }
    return reads(first, result(second)) ? new Crossed(x, result(first), y) : new InOrder(y, x);
  }

  private static int result(Instruction half) {
    return Wavefront.vectorIndex(half.destination(0));
  }

  private static boolean reads(Instruction half, int register) {
    for (Operand source : half.sources()) {
      if (source instanceof Operand.Vector vector && vector.index() == register) {
        return true;
      }
    }
    return false;
  }

  private record InOrder(Operation first, Operation second) implements Operation {
    @Override
    public void execute(Wavefront wave) {
      first.execute(wave);
      second.execute(wave);
    }
  }

  /** Each reads what the other writes, so the first result is held back. */
  private record Crossed(Operation first, int firstResult, Operation second) implements Operation {
    @Override
    public void execute(Wavefront wave) {
      int[] register = wave.vector(firstResult);
      int[] before = register.clone();
      first.execute(wave);
      int[] after = register.clone();
      System.arraycopy(before, 0, register, 0, register.length);
      second.execute(wave);
      System.arraycopy(after, 0, register, 0, register.length);
    }
  }
}
