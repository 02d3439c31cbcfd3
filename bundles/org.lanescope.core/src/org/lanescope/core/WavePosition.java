package org.lanescope.core;

import java.util.Optional;

/**
 * Where a wave belongs in its dispatch.
 *
 * @param workgroupSize the work-items of this workgroup, or {@link Dim3#UNKNOWN}
 */
public record WavePosition(
    DispatchId dispatch, Dim3 workgroup, Dim3 workgroupSize, int waveInGroup) {
  /**
   * The lanes that were given a work-item. The last wave of a workgroup may be short. All, if that
   * is unknown.
   */
  public LaneMask launchedLanes(int waveSize) {
    if (!workgroupSize.isKnown()) {
      return LaneMask.first(waveSize, waveSize);
    }
    long remaining = workgroupSize.volume() - (long) waveInGroup * waveSize;
    return LaneMask.first(Math.clamp(remaining, 0, waveSize), waveSize);
  }

  /** The lane's work-item within the workgroup, if the lane was launched. */
  public Optional<Dim3> workItem(int lane, int waveSize) {
    return workgroupSize.isKnown() && launchedLanes(waveSize).has(lane)
        ? Optional.of(workgroupSize.positionOf((long) waveInGroup * waveSize + lane))
        : Optional.empty();
  }

  public boolean sharesWorkgroupWith(WavePosition other) {
    return dispatch.equals(other.dispatch) && workgroup.equals(other.workgroup);
  }
}
