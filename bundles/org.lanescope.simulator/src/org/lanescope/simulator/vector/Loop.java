package org.lanescope.simulator.vector;

import org.lanescope.simulator.wave.Wavefront;

/**
 * A copy of {@link NarrowLoop} or {@link WideLoop}. Each way through the lanes is a method of its
 * own, so that only those which a program needs are compiled.
 */
abstract class Loop implements Loops.ValueLoop, Loops.MaskLoop {
  /** Stands for the lanes of a source that is read as one value. */
  static final int[] UNREAD = {};

  /** The function of one lane. */
  abstract Object function();

  /** Computes a result of one dword, and gives the mask, for a function that has both. */
  long runWithMask(Wavefront wave, Inputs inputs, long lanes, int[] results) {
    long mask = run(wave, inputs, lanes);
    run(wave, inputs, lanes, results, results);
    return mask;
  }
}
