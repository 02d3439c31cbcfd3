package org.lanescope.simulator.vector;

import org.lanescope.simulator.memory.LaneArray;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Picks the loop of a {@link NarrowLoop} that suits the active lanes.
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

    /** Takes in the spare element of a {@link LaneArray}, whose sign may land above the lanes. */
    abstract long allSigns(int[] a, int[] b, int[] c, int spare);

    abstract long fewSigns(int[] a, int[] b, int[] c, long lanes);
  }

  static NarrowRun of(LoopFamily<Copy> family, Inputs inputs, boolean moves) {
    int uniform = inputs.uniformDwords() & 0b111;
    int few = inputs.a().format() == null ? FEW_INTEGERS : FEW_FLOATS;
    return new NarrowRun(family.copyFor(uniform), few, moves && (uniform & 1) == 0);
  }

  @Override
  public void run(Wavefront wave, Inputs inputs, long lanes, int[] low, int[] high) {
    values(inputs.a().lows(wave), inputs.b().lows(wave), inputs.c().lows(wave), lanes, low);
  }

  @Override
  public long run(Wavefront wave, Inputs inputs, long lanes) {
    return signs(inputs.a().lows(wave), inputs.b().lows(wave), inputs.c().lows(wave), lanes, wave);
  }

  void values(int[] a, int[] b, int[] c, long lanes, int[] results) {
    int count = Long.bitCount(lanes);
    if (count == LaneArray.lanes(results)) {
      loop.all(a, b, c, results);
    } else if (count <= few) {
      loop.few(a, b, c, results, lanes);
    } else {
      loop.most(a, b, c, results, lanes);
    }
  }

  long signs(int[] a, int[] b, int[] c, long lanes, Wavefront wave) {
    return Long.bitCount(lanes) <= FEW_INTEGERS
        ? loop.fewSigns(a, b, c, lanes)
        : loop.allSigns(a, b, c, wave.size()) & lanes;
  }
}
