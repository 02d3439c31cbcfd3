package org.lanescope.simulator.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/**
 * {@code D = A * B + C}, in all lanes whatever EXEC says. Singles and doubles are summed by a chain
 * of fused operations; narrower numbers in double precision, with one rounding at the end.
 *
 * @param b column by column
 * @param indices for each stored element of a sparse A, which of its group of four it is
 * @param fusedSingles whether the factors are singles
 */
record MatrixProduct(
    MatrixShape shape,
    Source a,
    Source b,
    Source c,
    @Nullable MatrixOperand indices,
    MatrixOperand d,
    Element result,
    boolean fusedSingles)
    implements Operation {

  /** Supplies the elements of a matrix. */
  sealed interface Source {
    double[] read(Wavefront wave);
  }

  /** The same number everywhere. */
  record Filled(int count, double value) implements Source {
    @Override
    public double[] read(Wavefront wave) {
      double[] values = new double[count];
      Arrays.fill(values, value);
      return values;
    }
  }

  /** Registers, with a sign for the elements in their lower halves and one for the others. */
  record Stored(MatrixOperand operand, Element type, boolean absolute, int lowSign, int highSign)
      implements Source {
    @Override
    public double[] read(Wavefront wave) {
      double[] values = new double[operand.count()];
      for (int i = 0; i < values.length; i++) {
        double value = type.value(operand.read(wave, i));
        values[i] = (absolute ? Math.abs(value) : value) * (operand.isHigh(i) ? highSign : lowSign);
      }
      return values;
    }
  }

  @Override
  public void execute(Wavefront wave) {
    double[] left = a.read(wave);
    double[] right = b.read(wave);
    double[] sums = c.read(wave);
    int stored = shape.storedDepth();
    for (int i = 0; i < left.length; i++) {
      int row = i / stored;
      int k = indices == null ? i % stored : i % stored / 2 * 4 + (int) (indices.read(wave, i) & 3);
      int firstColumn = row / shape.rows() * shape.columns();
      for (int column = 0; column < shape.columns(); column++) {
        int at = row * shape.columns() + column;
        sums[at] = add(left[i], right[(firstColumn + column) * shape.depth() + k], sums[at]);
      }
    }
    for (int i = 0; i < sums.length; i++) {
      d.write(wave, i, result.bits(sums[i]));
    }
  }

  private double add(double left, double right, double sum) {
    return fusedSingles
        ? Math.fma((float) left, (float) right, (float) sum)
        : Math.fma(left, right, sum);
  }
}
