package org.lanescope.simulator.wave;

import org.lanescope.isa.Operand;

/** How many lanes and vector registers the waves of a kernel have. */
public record RegisterShape(int waveSize, int vgprs, int agprs) {
  /** Whether the waves have all the registers that the operand spans. */
  public boolean holds(Operand operand) {
    return switch (operand) {
      case Operand.Vector vector -> fits(vector.index(), operand, vgprs);
      case Operand.Accumulator accumulator -> fits(accumulator.index(), operand, agprs);
      case Operand.Scalar scalar ->
          scalar.index() == Operand.Scalar.NULL
              || fits(scalar.index(), operand, Operand.Scalar.COUNT);
      default -> true;
    };
  }

  private static boolean fits(int first, Operand operand, int count) {
    return first >= 0 && first + operand.registers() <= count;
  }
}
