package org.lanescope.core;

/** What a session is looking at: a frame (0 is the innermost) of one lane of one wave. */
public record Focus(WaveId wave, int lane, int frame) {
  public WaveLane waveLane() {
    return new WaveLane(wave, lane);
  }

  public Focus withLane(int newLane) {
    return new Focus(wave, newLane, frame);
  }

  public Focus withFrame(int newFrame) {
    return new Focus(wave, lane, newFrame);
  }
}
