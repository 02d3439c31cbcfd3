package org.lanescope.simulator.vector;

import static org.lanescope.simulator.vector.Loops.join;

import java.lang.invoke.MethodHandles;
import org.lanescope.simulator.vector.Loops.LaneTest;
import org.lanescope.simulator.wave.Wavefront;

/** The loop that makes a mask. It runs only as copies that {@link Loops} makes. */
final class TestLoop implements Loops.MaskLoop {
  private static final LaneTest TEST = Loops.functionOf(MethodHandles.lookup(), LaneTest.class);

  @Override
  public long run(Wavefront wave, Inputs inputs, long lanes) {
    int[] a = inputs.a().lows(wave);
    int[] aHigh = inputs.a().highs(wave);
    int[] b = inputs.b().lows(wave);
    int[] bHigh = inputs.b().highs(wave);
    int[] c = inputs.c().lows(wave);
    int[] cHigh = inputs.c().highs(wave);
    long mask = 0;
    int end = Long.SIZE - Long.numberOfLeadingZeros(lanes);
    for (int i = Long.numberOfTrailingZeros(lanes); i < end; i++) {
      boolean bit = TEST.test(join(a[i], aHigh[i]), join(b[i], bHigh[i]), join(c[i], cHigh[i]));
      mask |= (bit ? 1L : 0L) << i;
    }
    return mask & lanes;
  }
}
