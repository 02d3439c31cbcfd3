package org.lanescope.simulator.vector;

import org.lanescope.simulator.memory.LaneSets;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Where a result goes: one register, a pair, or a part of one.
 *
 * @param rest what becomes of the bits outside the part
 */
record Destination(int register, boolean pair, Selection part, Rest rest) {
  static final Destination NONE = new Destination(0, false, Selection.WHOLE, Rest.ZERO);

  /** In the order of SDWA's dst_unused. */
  enum Rest {
    ZERO,
    SIGN,
    PRESERVE
  }

  int[] low(Wavefront wave) {
    return wave.vector(register);
  }

  int[] high(Wavefront wave) {
    return pair ? wave.vector(register + 1) : wave.temporary(Temporaries.UNUSED);
  }

  void write(Wavefront wave, long lanes, int[] lowResults, int[] highResults) {
    int[] low = low(wave);
    if (pair) {
      LaneSets.copy(highResults, 0, high(wave), 0, lanes);
    }
    if (part.isWhole()) {
      LaneSets.copy(lowResults, 0, low, 0, lanes);
      return;
    }
    int kept = rest == Rest.PRESERVE ? ~part.mask() : 0;
    Selection result = new Selection(0, part.width());
    for (long remaining = lanes; remaining != 0; remaining &= remaining - 1) {
      int i = Long.numberOfTrailingZeros(remaining);
      low[i] = (low[i] & kept) | result.extract(lowResults[i], rest == Rest.SIGN) << part.shift();
    }
  }
}
