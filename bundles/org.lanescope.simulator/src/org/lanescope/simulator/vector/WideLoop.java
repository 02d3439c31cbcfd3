package org.lanescope.simulator.vector;

import static org.lanescope.simulator.vector.Loops.join;

import java.lang.invoke.MethodHandles;
import org.lanescope.simulator.vector.LoopFamily.Member;
import org.lanescope.simulator.vector.Loops.WideFunction;
import org.lanescope.simulator.wave.Wavefront;

/**
 * The loops for operands of up to 64 bits. They run only as copies in a {@link LoopFamily}. The low
 * dword is written last, so a result that has no other may give one array for both.
 */
final class WideLoop extends Loop {
  private static final Member MEMBER = Member.of(MethodHandles.lookup());
  private static final WideFunction VALUE = (WideFunction) MEMBER.value();
  private static final WideFunction TEST = (WideFunction) MEMBER.mask();
  private static final boolean ONE_A = MEMBER.isUniform(0) && MEMBER.isUniform(3);
  private static final boolean ONE_B = MEMBER.isUniform(1) && MEMBER.isUniform(4);
  private static final boolean ONE_C = MEMBER.isUniform(2) && MEMBER.isUniform(5);
  private static final boolean SHORT_A = MEMBER.isUniform(3);
  private static final boolean SHORT_B = MEMBER.isUniform(4);
  private static final boolean SHORT_C = MEMBER.isUniform(5);

  @Override
  Object function() {
    return VALUE;
  }

  @Override
  public void run(Wavefront wave, Inputs inputs, long lanes, int[] low, int[] high) {
    int[] a = ONE_A ? UNREAD : inputs.a().lows(wave);
    int[] b = ONE_B ? UNREAD : inputs.b().lows(wave);
    int[] c = ONE_C ? UNREAD : inputs.c().lows(wave);
    int[] aHigh = SHORT_A ? UNREAD : inputs.a().highs(wave);
    int[] bHigh = SHORT_B ? UNREAD : inputs.b().highs(wave);
    int[] cHigh = SHORT_C ? UNREAD : inputs.c().highs(wave);
    long a0 = ONE_A ? inputs.a().common(wave) : 0;
    long b0 = ONE_B ? inputs.b().common(wave) : 0;
    long c0 = ONE_C ? inputs.c().common(wave) : 0;
    long flags = inputs.flags().readMask(wave);
    if (lanes == wave.allLanes()) {
      for (int i = 0; i < low.length; i++) {
        long result =
            VALUE.apply(
                ONE_A ? a0 : join(a[i], SHORT_A ? 0 : aHigh[i]),
                ONE_B ? b0 : join(b[i], SHORT_B ? 0 : bHigh[i]),
                ONE_C ? c0 : join(c[i], SHORT_C ? 0 : cHigh[i]),
                flags >> i & 1);
        high[i] = (int) (result >>> Integer.SIZE);
        low[i] = (int) result;
      }
      return;
    }
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long result =
          VALUE.apply(
              ONE_A ? a0 : join(a[i], SHORT_A ? 0 : aHigh[i]),
              ONE_B ? b0 : join(b[i], SHORT_B ? 0 : bHigh[i]),
              ONE_C ? c0 : join(c[i], SHORT_C ? 0 : cHigh[i]),
              flags >> i & 1);
      high[i] = (int) (result >>> Integer.SIZE);
      low[i] = (int) result;
    }
  }

  @Override
  public long run(Wavefront wave, Inputs inputs, long lanes) {
    int[] a = ONE_A ? UNREAD : inputs.a().lows(wave);
    int[] b = ONE_B ? UNREAD : inputs.b().lows(wave);
    int[] c = ONE_C ? UNREAD : inputs.c().lows(wave);
    int[] aHigh = SHORT_A ? UNREAD : inputs.a().highs(wave);
    int[] bHigh = SHORT_B ? UNREAD : inputs.b().highs(wave);
    int[] cHigh = SHORT_C ? UNREAD : inputs.c().highs(wave);
    long a0 = ONE_A ? inputs.a().common(wave) : 0;
    long b0 = ONE_B ? inputs.b().common(wave) : 0;
    long c0 = ONE_C ? inputs.c().common(wave) : 0;
    long mask = 0;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long bit =
          TEST.apply(
              ONE_A ? a0 : join(a[i], SHORT_A ? 0 : aHigh[i]),
              ONE_B ? b0 : join(b[i], SHORT_B ? 0 : bHigh[i]),
              ONE_C ? c0 : join(c[i], SHORT_C ? 0 : cHigh[i]),
              0);
      mask |= bit << i;
    }
    return mask;
  }
}
