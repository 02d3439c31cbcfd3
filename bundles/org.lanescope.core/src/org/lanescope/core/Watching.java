package org.lanescope.core;

import java.util.List;

/** A controlled target that can stop waves when they access global memory. */
public interface Watching {
  /**
   * Stops waves with {@link StopReason#WATCHPOINT} after they access these bytes. Hardware also
   * stops them for neighbouring bytes, and may do so some instructions late.
   *
   * @param id any number that no other watchpoint has
   * @throws LanescopeException if the range cannot be watched, or no watchpoint is free
   */
  void insertWatchpoint(int id, long address, int size, MemoryAccess access);

  /** Removing one that is gone is harmless. */
  void removeWatchpoint(int id);

  /** The ids of those for which the wave stopped. */
  List<Integer> triggeredWatchpoints(WaveId wave);
}
