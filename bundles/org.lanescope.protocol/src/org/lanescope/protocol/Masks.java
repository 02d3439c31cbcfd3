package org.lanescope.protocol;

import java.util.List;
import org.lanescope.core.LaneMask;
import org.lanescope.core.MaskSample;
import org.lanescope.core.Reading;

/**
 * One mask register of a wave, through time and across its workgroup.
 *
 * @param history at the last stops at which the wave had moved, oldest first, ending with the
 *     present
 * @param workgroup the resident waves of the workgroup, this one included
 */
public record Masks(List<MaskSample> history, List<WaveMask> workgroup) {
  /** The present value in one wave. */
  public record WaveMask(WaveRow row, Reading<LaneMask> mask) {}
}
