package org.lanescope.core;

import java.util.List;
import java.util.Set;

/** A controlled target that can look for bugs while its waves run. */
public interface Checking {

  /**
   * Runs these checks from now on, and no others. A wave whose next instruction is a new detection
   * stops before it with {@link StopReason#BREAKPOINT}, unless the instruction faults.
   */
  void check(Set<CheckKind> kinds);

  /** All so far, oldest first, with their present counts. */
  List<Detection> detections();

  /** Those for which the wave has stopped, or which explain its fault. */
  List<Detection> detectionsAt(WaveId wave);
}
