package org.lanescope.simulator.access;

import org.lanescope.simulator.memory.Footprint;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.Wavefront;

/** A transfer that only copies, and so can be served for all lanes at once. */
sealed interface Move extends Transfer permits Load, Store {
  /** Does it for an access that the memory has located, some bytes into each lane's part. */
  void apply(Wavefront wave, Memory memory, Footprint at, int distance);
}
