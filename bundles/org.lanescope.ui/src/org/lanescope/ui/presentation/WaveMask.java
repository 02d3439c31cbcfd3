package org.lanescope.ui.presentation;

import org.lanescope.core.LaneMask;
import org.lanescope.core.Reading;
import org.lanescope.core.Wave;

/** A mask, read against the wave that it belongs to. */
public record WaveMask(Wave wave, Reading<LaneMask> mask) {
  public static WaveMask execOf(Wave wave) {
    return new WaveMask(wave, wave.exec());
  }

  public int size() {
    return wave.size();
  }

  /** A set bit always reads as active: code can turn on a lane that was never launched. */
  public LaneState state(int lane) {
    if (!(mask instanceof Reading.Known<LaneMask>(LaneMask bits))) {
      return LaneState.UNAVAILABLE;
    }
    if (bits.has(lane)) {
      return LaneState.ACTIVE;
    }
    boolean launched =
        wave.position()
            .known()
            .map(position -> position.launchedLanes(size()).has(lane))
            .orElse(true);
    return launched ? LaneState.INACTIVE : LaneState.NOT_LAUNCHED;
  }

  /** Such as "32/64". */
  public String fraction() {
    return mask.known().map(bits -> bits.count() + "/" + size()).orElse("unavailable");
  }
}
