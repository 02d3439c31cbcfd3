package org.lanescope.simulator.wave;

import org.lanescope.simulator.memory.Footprint;
import org.lanescope.simulator.memory.LaneArray;
import org.lanescope.simulator.memory.SpreadMask;

/**
 * What instructions need while they run, and what no wave's state depends on. All waves of one size
 * that a thread runs share it, so that it stays in the processor's cache.
 */
public final class Workspace {
  private final int[][] temporaries;
  private final long[] addresses;

  private final SpreadMask flags;
  private final Footprint footprint;

  public Workspace(int waveSize) {
    temporaries = new int[Wavefront.TEMPORARIES][];
    for (int i = 0; i < temporaries.length; i++) {
      temporaries[i] = LaneArray.create(waveSize);
    }
    addresses = new long[waveSize];

    flags = new SpreadMask(waveSize);
    footprint = new Footprint(waveSize);
  }

  /** One in the given lanes, and zero in the others. It must not be changed. */
  public int[] flags(long lanes) {
    return flags.of(lanes);
  }

  public Footprint footprint() {
    return footprint;
  }

  int[] temporary(int index) {
    return temporaries[index];
  }

  long[] addresses() {
    return addresses;
  }
}
