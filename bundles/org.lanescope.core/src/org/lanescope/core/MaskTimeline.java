package org.lanescope.core;

import java.util.List;

/**
 * The active lanes of one wave through time, before and after the moment that it is at. Register
 * spills, for which the compiler turns all lanes on, are left out.
 *
 * @param spans oldest first; never empty
 * @param current the index of the span that the wave is in
 * @param executed how many of that span's instructions it has executed
 * @param fromStart whether the first span begins with the wave's first instruction
 */
public record MaskTimeline(
    WaveId wave, List<Span> spans, int current, long executed, boolean fromStart) {

  /**
   * A stretch in which the mask stays the same.
   *
   * @param moment where to travel to for its first instruction
   * @param instructions how many the wave has executed in it; the last span may have none yet
   * @param location of its first instruction, or of the first that has a line
   */
  public record Span(long moment, long instructions, LaneMask mask, CodeLocation location) {}
}
