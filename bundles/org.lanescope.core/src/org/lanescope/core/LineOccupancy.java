package org.lanescope.core;

/**
 * Who is at the line of one wave.
 *
 * @param own that wave's active lanes
 * @param waves how many waves are at the line, that one included
 * @param lanes the active lanes of all of them
 */
public record LineOccupancy(SourceLine line, LaneMask own, int waves, int lanes) {
  /** Such as "32 of 64 lanes; 128 lanes in 4 waves". */
  public String label() {
    return "%d of %d lanes".formatted(own.count(), own.size())
        + (waves > 1 ? "; %d lanes in %d waves".formatted(lanes, waves) : "");
  }
}
