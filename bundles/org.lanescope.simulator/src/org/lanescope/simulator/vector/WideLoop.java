package org.lanescope.simulator.vector;

import static org.lanescope.simulator.vector.Loops.join;

import java.lang.invoke.MethodHandles;
import org.lanescope.simulator.vector.LoopFamily.Member;
import org.lanescope.simulator.vector.Loops.WideFunction;

/** The loops for operands of up to 64 bits. They run only as copies in a {@link LoopFamily}. */
final class WideLoop extends WideRun.Copy {
  private static final Member MEMBER = Member.of(MethodHandles.lookup());
  private static final WideFunction FUNCTION = (WideFunction) MEMBER.function();
  private static final boolean ONE_A = MEMBER.isUniform(0) && MEMBER.isUniform(3);
  private static final boolean ONE_B = MEMBER.isUniform(1) && MEMBER.isUniform(4);
  private static final boolean ONE_C = MEMBER.isUniform(2) && MEMBER.isUniform(5);
  private static final boolean SHORT_A = MEMBER.isUniform(3);
  private static final boolean SHORT_B = MEMBER.isUniform(4);
  private static final boolean SHORT_C = MEMBER.isUniform(5);

  @Override
  void all(
      int[] a,
      int[] aHigh,
      int[] b,
      int[] bHigh,
      int[] c,
      int[] cHigh,
      long flags,
      int[] low,
      int[] high) {
    long a0 = join(a[0], aHigh[0]);
    long b0 = join(b[0], bHigh[0]);
    long c0 = join(c[0], cHigh[0]);
    for (int i = 0; i < low.length; i++) {
      long result =
          FUNCTION.apply(
              ONE_A ? a0 : join(a[i], SHORT_A ? 0 : aHigh[i]),
              ONE_B ? b0 : join(b[i], SHORT_B ? 0 : bHigh[i]),
              ONE_C ? c0 : join(c[i], SHORT_C ? 0 : cHigh[i]),
              (flags >> i & 1) != 0);
      low[i] = (int) result;
      high[i] = (int) (result >>> Integer.SIZE);
    }
  }

  @Override
  void some(
      int[] a,
      int[] aHigh,
      int[] b,
      int[] bHigh,
      int[] c,
      int[] cHigh,
      long flags,
      int[] low,
      int[] high,
      long lanes) {
    long a0 = join(a[0], aHigh[0]);
    long b0 = join(b[0], bHigh[0]);
    long c0 = join(c[0], cHigh[0]);
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long result =
          FUNCTION.apply(
              ONE_A ? a0 : join(a[i], SHORT_A ? 0 : aHigh[i]),
              ONE_B ? b0 : join(b[i], SHORT_B ? 0 : bHigh[i]),
              ONE_C ? c0 : join(c[i], SHORT_C ? 0 : cHigh[i]),
              (flags >> i & 1) != 0);
      low[i] = (int) result;
      high[i] = (int) (result >>> Integer.SIZE);
    }
  }

  @Override
  long test(int[] a, int[] aHigh, int[] b, int[] bHigh, int[] c, int[] cHigh, long lanes) {
    long a0 = join(a[0], aHigh[0]);
    long b0 = join(b[0], bHigh[0]);
    long c0 = join(c[0], cHigh[0]);
    long mask = 0;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long bit =
          FUNCTION.apply(
              ONE_A ? a0 : join(a[i], SHORT_A ? 0 : aHigh[i]),
              ONE_B ? b0 : join(b[i], SHORT_B ? 0 : bHigh[i]),
              ONE_C ? c0 : join(c[i], SHORT_C ? 0 : cHigh[i]),
              false);
      mask |= bit << i;
    }
    return mask;
  }
}
