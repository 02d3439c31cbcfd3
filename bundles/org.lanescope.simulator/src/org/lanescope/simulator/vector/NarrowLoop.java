package org.lanescope.simulator.vector;

import java.lang.invoke.MethodHandles;
import org.lanescope.simulator.memory.LaneSets;
import org.lanescope.simulator.vector.Loops.NarrowFunction;

/** The loops for operands of up to 32 bits. They run only as copies that {@link Loops} makes. */
final class NarrowLoop implements Loops.NarrowCopy {
  private static final NarrowFunction FUNCTION =
      Loops.functionOf(MethodHandles.lookup(), NarrowFunction.class);

  @Override
  public void all(int[] a, int[] b, int[] c, int[] results) {
    for (int i = 0; i < results.length; i++) {
      results[i] = FUNCTION.apply(a[i], b[i], c[i]);
    }
  }

  @Override
  public void most(int[] a, int[] b, int[] c, int[] results, int[] active) {
    for (int i = 0; i < results.length; i++) {
      results[i] ^= (results[i] ^ FUNCTION.apply(a[i], b[i], c[i])) & active[i];
    }
  }

  @Override
  public void few(int[] a, int[] b, int[] c, int[] results, long lanes) {
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      results[i] = FUNCTION.apply(a[i], b[i], c[i]);
    }
  }

  @Override
  public long signs(int[] a, int[] b, int[] c, int waveSize) {
    int low = 0;
    int high = 0;
    for (int i = 0; i < waveSize; i++) {
      int sign = FUNCTION.apply(a[i], b[i], c[i]) >> 31;
      low |= sign & LaneSets.lowBit(i);
      high |= sign & LaneSets.highBit(i);
    }
    return Loops.join(low, high);
  }
}
