package org.lanescope.core;

import java.util.List;

/** A target that knows the program's buffers. */
public interface AllocationTracking {
  /** By rising address. */
  List<Allocation> allocations();
}
