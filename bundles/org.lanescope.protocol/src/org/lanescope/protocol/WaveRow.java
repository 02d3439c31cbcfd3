package org.lanescope.protocol;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Wave;

/** A wave and where it is in the program. The location is null if the pc is unavailable. */
public record WaveRow(Wave wave, @Nullable CodeLocation location) {
  /** The text of the location column. */
  public String locationLabel() {
    return location != null
        ? location.toString()
        : wave.pc().describe(pc -> "0x" + Long.toHexString(pc));
  }
}
