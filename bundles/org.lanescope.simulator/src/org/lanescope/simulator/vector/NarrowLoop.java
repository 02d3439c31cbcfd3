package org.lanescope.simulator.vector;

import java.lang.invoke.MethodHandles;
import org.lanescope.simulator.vector.Loops.NarrowFunction;
import org.lanescope.simulator.wave.Wavefront;

/** The loop for operands of up to 32 bits. It runs only as copies that {@link Loops} makes. */
final class NarrowLoop implements Loops.ValueLoop {
  private static final NarrowFunction FUNCTION =
      Loops.functionOf(MethodHandles.lookup(), NarrowFunction.class);

  @Override
  public void run(Wavefront wave, Inputs inputs, long lanes, int[] low, int[] high) {
    int[] a = inputs.a().low().read(wave);
    int[] b = inputs.b().low().read(wave);
    int[] c = inputs.c().low().read(wave);
    if (lanes == wave.allLanes()) {
      for (int i = 0; i < low.length; i++) {
        low[i] = FUNCTION.apply(a[i], b[i], c[i]);
      }
    } else {
      for (long rest = lanes; rest != 0; rest &= rest - 1) {
        int i = Long.numberOfTrailingZeros(rest);
        low[i] = FUNCTION.apply(a[i], b[i], c[i]);
      }
    }
  }
}
