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
    int[] a = inputs.a().low().read(wave);
    int[] aHigh = inputs.a().high().read(wave);
    int[] b = inputs.b().low().read(wave);
    int[] bHigh = inputs.b().high().read(wave);
    int[] c = inputs.c().low().read(wave);
    int[] cHigh = inputs.c().high().read(wave);
    long flags = inputs.flags().readMask(wave);
    int end = Long.SIZE - Long.numberOfLeadingZeros(lanes);
    for (int i = Long.numberOfTrailingZeros(lanes); i < end; i++) {
      if ((lanes >> i & 1) != 0) {
        boolean flag = (flags >> i & 1) != 0;
        long result =
            FUNCTION.apply(join(a[i], aHigh[i]), join(b[i], bHigh[i]), join(c[i], cHigh[i]), flag);
        low[i] = (int) result;
        high[i] = (int) (result >>> Integer.SIZE);
      }
    }
  }
}
