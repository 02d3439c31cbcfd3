package org.lanescope.simulator.wave;

import java.util.Arrays;
import org.lanescope.simulator.memory.Footprint;
import org.lanescope.simulator.memory.SpreadMask;

/**
 * What instructions need while they run, and what no wave's state depends on. All waves of one size
 * that a thread runs share it, so that it stays in the processor's cache.
 */
public final class Workspace {
  private static final int BROADCAST_BITS = 5;
  private static final int HASH_MULTIPLIER = 0x9e37_79b9;

  private final int waveSize;
  private final int[][] temporaries = new int[Wavefront.TEMPORARIES][];
  private final int[][] broadcasts = new int[Wavefront.TEMPORARIES << BROADCAST_BITS][];
  private final long[] addresses;
  private final SpreadMask active;
  private final SpreadMask flags;
  private final Footprint footprint;

  public Workspace(int waveSize) {
    this.waveSize = waveSize;
    addresses = new long[waveSize];
    active = new SpreadMask(waveSize, -1);
    flags = new SpreadMask(waveSize, 1);
    footprint = new Footprint(waveSize, active);
  }

  /** All ones in the given lanes, and zero in the others. It must not be changed. */
  public int[] active(long lanes) {
    return active.of(lanes);
  }

  /** One in the given lanes, and zero in the others. It must not be changed. */
  public int[] flags(long lanes) {
    return flags.of(lanes);
  }

  /**
   * A value in every lane, which must not be changed. Recent values are kept, so that a scalar
   * operand is rarely copied out.
   *
   * @param temporary a call with the same number may overwrite the result
   */
  public int[] broadcast(int value, int temporary) {
    int slot = temporary << BROADCAST_BITS | value * HASH_MULTIPLIER >>> -BROADCAST_BITS;
    int[] values = lazily(broadcasts, slot);
    if (values[0] != value) {
      Arrays.fill(values, value);
    }
    return values;
  }

  public Footprint footprint() {
    return footprint;
  }

  int[] temporary(int index) {
    return lazily(temporaries, index);
  }

  long[] addresses() {
    return addresses;
  }

  private int[] lazily(int[][] registers, int index) {
    int[] register = registers[index];
    if (register == null) {
      register = new int[waveSize];
      registers[index] = register;
    }
    return register;
  }
}
