package org.lanescope.simulator.vector;

import java.lang.invoke.MethodHandles;
import org.lanescope.simulator.memory.LaneSets;
import org.lanescope.simulator.vector.LoopFamily.Member;
import org.lanescope.simulator.vector.Loops.NarrowFunction;
import org.lanescope.simulator.wave.Wavefront;

/**
 * The loops for operands of up to 32 bits. They run only as copies in a {@link LoopFamily}. Each
 * fetches its operands itself, as a second call would take about as long as the loop.
 */
final class NarrowLoop extends Loop {
  private static final Member MEMBER = Member.of(MethodHandles.lookup());
  private static final NarrowFunction VALUE = (NarrowFunction) MEMBER.value();
  private static final NarrowFunction SIGN = (NarrowFunction) MEMBER.mask();
  private static final boolean ONE_A = MEMBER.isUniform(0);
  private static final boolean ONE_B = MEMBER.isUniform(1);
  private static final boolean ONE_C = MEMBER.isUniform(2);

  /** Up to this many lanes are better visited one by one. */
  private static final int FEW_INTEGERS = 16;

  /** The JIT does not vectorise floats that are kept as their bits. */
  private static final int FEW_FLOATS = 44;

  @Override
  Object function() {
    return VALUE;
  }

  @Override
  public void run(Wavefront wave, Inputs inputs, long lanes, int[] low, int[] high) {
    int[] results = low;
    if (lanes != wave.allLanes()) {
      if (Long.bitCount(lanes) <= (inputs.a().format() == null ? FEW_INTEGERS : FEW_FLOATS)) {
        runFew(wave, inputs, lanes, low);
        return;
      }
      results = wave.temporary(Temporaries.ALL_LANES);
    }
    int[] a = ONE_A ? UNREAD : inputs.a().lows(wave);
    int[] b = ONE_B ? UNREAD : inputs.b().lows(wave);
    int[] c = ONE_C ? UNREAD : inputs.c().lows(wave);
    int a0 = ONE_A ? inputs.a().commonLow(wave) : 0;
    int b0 = ONE_B ? inputs.b().commonLow(wave) : 0;
    int c0 = ONE_C ? inputs.c().commonLow(wave) : 0;
    for (int i = 0; i < results.length; i++) {
      results[i] = VALUE.apply(ONE_A ? a0 : a[i], ONE_B ? b0 : b[i], ONE_C ? c0 : c[i]);
    }
    if (results != low) {
      LaneSets.blend(results, low, lanes);
    }
  }

  @Override
  public long run(Wavefront wave, Inputs inputs, long lanes) {
    if (Long.bitCount(lanes) <= FEW_INTEGERS) {
      return testFew(wave, inputs, lanes);
    }
    int[] a = ONE_A ? UNREAD : inputs.a().lows(wave);
    int[] b = ONE_B ? UNREAD : inputs.b().lows(wave);
    int[] c = ONE_C ? UNREAD : inputs.c().lows(wave);
    int a0 = ONE_A ? inputs.a().commonLow(wave) : 0;
    int b0 = ONE_B ? inputs.b().commonLow(wave) : 0;
    int c0 = ONE_C ? inputs.c().commonLow(wave) : 0;
    int low = 0;
    int high = 0;
    int elements = wave.size() + 1;
    for (int i = 0; i < elements; i++) {
      int sign = SIGN.apply(ONE_A ? a0 : a[i], ONE_B ? b0 : b[i], ONE_C ? c0 : c[i]) >> 31;
      low |= sign & LaneSets.lowBit(i);
      high |= sign & LaneSets.highBit(i);
    }
    return Loops.join(low, high) & lanes;
  }

  @Override
  long runWithMask(Wavefront wave, Inputs inputs, long lanes, int[] register) {
    int[] results = register;
    if (lanes != wave.allLanes()) {
      if (Long.bitCount(lanes) <= FEW_INTEGERS) {
        return super.runWithMask(wave, inputs, lanes, register);
      }
      results = wave.temporary(Temporaries.ALL_LANES);
    }
    int[] a = ONE_A ? UNREAD : inputs.a().lows(wave);
    int[] b = ONE_B ? UNREAD : inputs.b().lows(wave);
    int[] c = ONE_C ? UNREAD : inputs.c().lows(wave);
    int a0 = ONE_A ? inputs.a().commonLow(wave) : 0;
    int b0 = ONE_B ? inputs.b().commonLow(wave) : 0;
    int c0 = ONE_C ? inputs.c().commonLow(wave) : 0;
    int low = 0;
    int high = 0;
    for (int i = 0; i < results.length; i++) {
      int x = ONE_A ? a0 : a[i];
      int y = ONE_B ? b0 : b[i];
      int z = ONE_C ? c0 : c[i];
      int sign = SIGN.apply(x, y, z) >> 31;
      low |= sign & LaneSets.lowBit(i);
      high |= sign & LaneSets.highBit(i);
      results[i] = VALUE.apply(x, y, z);
    }
    if (results != register) {
      LaneSets.blend(results, register, lanes);
    }
    return Loops.join(low, high) & lanes;
  }

  private void runFew(Wavefront wave, Inputs inputs, long lanes, int[] results) {
    int[] a = ONE_A ? UNREAD : inputs.a().lows(wave);
    int[] b = ONE_B ? UNREAD : inputs.b().lows(wave);
    int[] c = ONE_C ? UNREAD : inputs.c().lows(wave);
    int a0 = ONE_A ? inputs.a().commonLow(wave) : 0;
    int b0 = ONE_B ? inputs.b().commonLow(wave) : 0;
    int c0 = ONE_C ? inputs.c().commonLow(wave) : 0;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      results[i] = VALUE.apply(ONE_A ? a0 : a[i], ONE_B ? b0 : b[i], ONE_C ? c0 : c[i]);
    }
  }

  private long testFew(Wavefront wave, Inputs inputs, long lanes) {
    int[] a = ONE_A ? UNREAD : inputs.a().lows(wave);
    int[] b = ONE_B ? UNREAD : inputs.b().lows(wave);
    int[] c = ONE_C ? UNREAD : inputs.c().lows(wave);
    int a0 = ONE_A ? inputs.a().commonLow(wave) : 0;
    int b0 = ONE_B ? inputs.b().commonLow(wave) : 0;
    int c0 = ONE_C ? inputs.c().commonLow(wave) : 0;
    long signs = 0;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long sign = SIGN.apply(ONE_A ? a0 : a[i], ONE_B ? b0 : b[i], ONE_C ? c0 : c[i]) >>> 31;
      signs |= sign << i;
    }
    return signs;
  }
}
