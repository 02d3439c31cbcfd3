package org.lanescope.simulator.vector;

import java.lang.invoke.MethodHandles;
import org.lanescope.simulator.memory.LaneSets;
import org.lanescope.simulator.vector.LoopFamily.Member;
import org.lanescope.simulator.vector.Loops.NarrowFunction;

/** The loops for operands of up to 32 bits. They run only as copies in a {@link LoopFamily}. */
final class NarrowLoop extends NarrowRun.Copy {
  private static final Member MEMBER = Member.of(MethodHandles.lookup());
  private static final NarrowFunction FUNCTION = (NarrowFunction) MEMBER.function();
  private static final boolean ONE_A = MEMBER.isUniform(0);
  private static final boolean ONE_B = MEMBER.isUniform(1);
  private static final boolean ONE_C = MEMBER.isUniform(2);

  @Override
  void all(int[] a, int[] b, int[] c, int[] results) {
    int a0 = a[0];
    int b0 = b[0];
    int c0 = c[0];
    for (int i = 0; i < results.length; i++) {
      results[i] = FUNCTION.apply(ONE_A ? a0 : a[i], ONE_B ? b0 : b[i], ONE_C ? c0 : c[i]);
    }
  }

  @Override
  void most(int[] a, int[] b, int[] c, int[] results, long lanes) {
    int low = (int) lanes;
    int high = (int) (lanes >>> Integer.SIZE);
    int a0 = a[0];
    int b0 = b[0];
    int c0 = c[0];
    for (int i = 0; i < results.length; i++) {
      int result = FUNCTION.apply(ONE_A ? a0 : a[i], ONE_B ? b0 : b[i], ONE_C ? c0 : c[i]);
      results[i] ^= (results[i] ^ result) & LaneSets.spread(low, high, i);
    }
  }

  @Override
  void few(int[] a, int[] b, int[] c, int[] results, long lanes) {
    int a0 = a[0];
    int b0 = b[0];
    int c0 = c[0];
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      results[i] = FUNCTION.apply(ONE_A ? a0 : a[i], ONE_B ? b0 : b[i], ONE_C ? c0 : c[i]);
    }
  }

  @Override
  long allSigns(int[] a, int[] b, int[] c, int spare) {
    int a0 = a[0];
    int b0 = b[0];
    int c0 = c[0];
    int low = 0;
    int high = 0;
    for (int i = 0; i <= spare; i++) {
      int sign = FUNCTION.apply(ONE_A ? a0 : a[i], ONE_B ? b0 : b[i], ONE_C ? c0 : c[i]) >> 31;
      low |= sign & LaneSets.lowBit(i);
      high |= sign & LaneSets.highBit(i);
    }
    return Loops.join(low, high);
  }

  @Override
  long fewSigns(int[] a, int[] b, int[] c, long lanes) {
    int a0 = a[0];
    int b0 = b[0];
    int c0 = c[0];
    long signs = 0;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long sign = FUNCTION.apply(ONE_A ? a0 : a[i], ONE_B ? b0 : b[i], ONE_C ? c0 : c[i]) >>> 31;
      signs |= sign << i;
    }
    return signs;
  }
}
