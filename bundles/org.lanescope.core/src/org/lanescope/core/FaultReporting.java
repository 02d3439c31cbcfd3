package org.lanescope.core;

import java.util.List;

/** A target that knows of faults beyond the reasons of its waves. */
public interface FaultReporting {
  List<GpuFault> faults();

  /** Whether a wave with a memory violation is known to be at the instruction that caused it. */
  boolean memoryFaultsAreExact();
}
