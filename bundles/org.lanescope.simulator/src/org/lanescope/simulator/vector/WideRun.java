package org.lanescope.simulator.vector;

import org.lanescope.simulator.wave.Wavefront;

/** What {@link NarrowRun} is, for a {@link WideLoop}. */
record WideRun(Copy loop) implements Loops.ValueLoop, Loops.MaskLoop {
  /** The loops, which take each source as its low and its high dwords. */
  abstract static class Copy {
    abstract void all(
        int[] a,
        int[] aHigh,
        int[] b,
        int[] bHigh,
        int[] c,
        int[] cHigh,
        long flags,
        int[] low,
        int[] high);

    abstract void some(
        int[] a,
        int[] aHigh,
        int[] b,
        int[] bHigh,
        int[] c,
        int[] cHigh,
        long flags,
        int[] low,
        int[] high,
        long lanes);

    /** For a function that gives 0 or 1. */
    abstract long test(
        int[] a, int[] aHigh, int[] b, int[] bHigh, int[] c, int[] cHigh, long lanes);
  }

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
      loop.all(a, aHigh, b, bHigh, c, cHigh, flags, low, high);
    } else {
      loop.some(a, aHigh, b, bHigh, c, cHigh, flags, low, high, lanes);
    }
  }

  @Override
  public long run(Wavefront wave, Inputs inputs, long lanes) {
    Inputs.Input a = inputs.a();
    Inputs.Input b = inputs.b();
    Inputs.Input c = inputs.c();
    return loop.test(
        a.lows(wave),
        a.highs(wave),
        b.lows(wave),
        b.highs(wave),
        c.lows(wave),
        c.highs(wave),
        lanes);
  }
}
