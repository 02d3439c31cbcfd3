package org.lanescope.simulator.vector;

import org.lanescope.simulator.wave.Wavefront;

/**
 * Fetches the sources of one instruction for a {@link NarrowLoop}, and picks the loop that suits
 * the active lanes. That is not done in the copies, where it would be compiled again and again.
 *
 * @param few up to how many lanes are better visited one by one
 * @param moves whether the result is the first source, and that differs between lanes
 */
record NarrowRun(Copy loop, int few, boolean moves) implements Loops.ValueLoop, Loops.MaskLoop {
  private static final int FEW_INTEGERS = 16;

  /** The JIT does not vectorise floats that are kept as their bits. */
  private static final int FEW_FLOATS = 44;

  /** Each loop is a method of its own, so that only those which a program needs are compiled. */
  abstract static class Copy {
    abstract void all(int[] a, int[] b, int[] c, int[] results);

    abstract void most(int[] a, int[] b, int[] c, int[] results, long lanes);

    abstract void few(int[] a, int[] b, int[] c, int[] results, long lanes);

    /** Gives each lane its {@link LaneBits bit} if its result is negative. */
    abstract void allSigns(int[] a, int[] b, int[] c, int[] bits);

    abstract long fewSigns(int[] a, int[] b, int[] c, long lanes);
  }

  static NarrowRun of(LoopFamily<Copy> family, Inputs inputs, boolean moves) {
    int uniform = inputs.uniformDwords() & 0b111;
    int few = inputs.a().format() == null ? FEW_INTEGERS : FEW_FLOATS;
    return new NarrowRun(family.copyFor(uniform), few, moves && (uniform & 1) == 0);
  }

  @Override
  public void run(Wavefront wave, Inputs inputs, long lanes, int[] low, int[] high) {
    int[] a = inputs.a().lows(wave);
    int count = Long.bitCount(lanes);
    if (moves && count == low.length) {
      System.arraycopy(a, 0, low, 0, count);
      return;
    }
    int[] b = inputs.b().lows(wave);
    int[] c = inputs.c().lows(wave);
    if (count == low.length) {
      loop.all(a, b, c, low);
    } else if (count <= few) {
      loop.few(a, b, c, low, lanes);
    } else {
      loop.most(a, b, c, low, lanes);
    }
  }

  @Override
  public long run(Wavefront wave, Inputs inputs, long lanes) {
    int[] a = inputs.a().lows(wave);
    int[] b = inputs.b().lows(wave);
    int[] c = inputs.c().lows(wave);
    if (Long.bitCount(lanes) <= FEW_INTEGERS) {
      return loop.fewSigns(a, b, c, lanes);
    }
    int[] bits = wave.temporary(Temporaries.UNUSED);
    loop.allSigns(a, b, c, bits);
    return LaneBits.mask(bits) & lanes;
  }
}
