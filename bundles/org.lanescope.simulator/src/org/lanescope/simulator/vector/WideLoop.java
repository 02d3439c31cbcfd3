package org.lanescope.simulator.vector;

import static org.lanescope.simulator.vector.Loops.join;

import java.lang.invoke.MethodHandles;
import org.lanescope.simulator.vector.Loops.WideFunction;
import org.lanescope.simulator.wave.Wavefront;

/** The loop for operands of up to 64 bits. It runs only as copies that {@link Loops} makes. */
final class WideLoop implements Loops.ValueLoop {
  private static final WideFunction FUNCTION =
      Loops.functionOf(MethodHandles.lookup(), WideFunction.class);

  @Override
  public void run(Wavefront wave, Inputs inputs, long lanes, int[] low, int[] high) {
    int[] a = inputs.a().lows(wave);
    int[] aHigh = inputs.a().highs(wave);
    int[] b = inputs.b().lows(wave);
    int[] bHigh = inputs.b().highs(wave);
    int[] c = inputs.c().lows(wave);
    int[] cHigh = inputs.c().highs(wave);
    long flags = inputs.flags().readMask(wave);
    if (lanes == wave.allLanes()) {
      for (int i = 0; i < low.length; i++) {
        long result =
            FUNCTION.apply(
                join(a[i], aHigh[i]), join(b[i], bHigh[i]), join(c[i], cHigh[i]), has(flags, i));
        low[i] = (int) result;
        high[i] = (int) (result >>> Integer.SIZE);
      }
      return;
    }
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long result =
          FUNCTION.apply(
              join(a[i], aHigh[i]), join(b[i], bHigh[i]), join(c[i], cHigh[i]), has(flags, i));
      low[i] = (int) result;
      high[i] = (int) (result >>> Integer.SIZE);
    }
  }

  private static boolean has(long flags, int lane) {
    return (flags >> lane & 1) != 0;
  }
}
