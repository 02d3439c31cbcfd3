package org.lanescope.simulator.vector;

import org.lanescope.simulator.memory.LaneArray;
import org.lanescope.simulator.vector.Loops.MaskLoop;
import org.lanescope.simulator.wave.Wavefront;

/**
 * The carry of an unsigned product of two dwords and an addend. Addresses are computed so, and
 * their numbers are nearly always too small for one, which is quicker to see than to test.
 */
record ProductCarry(MaskLoop test) implements MaskLoop {
  @Override
  public long run(Wavefront wave, Inputs inputs, long lanes) {
    // A product leaves room for an addend of 32 bits, and a product of 63 bits for one of 63.
    Inputs.Input addend = inputs.c();
    boolean possible =
        addend.high() != Lanes.ZERO
            && (hasTopBit(addend.highs(wave))
                || hasTopBit(inputs.b(), wave) && hasTopBit(inputs.a(), wave));
    return possible ? test.run(wave, inputs, lanes) : 0;
  }

  private static boolean hasTopBit(Inputs.Input factor, Wavefront wave) {
    return factor.low().isUniform() ? factor.commonLow(wave) < 0 : hasTopBit(factor.lows(wave));
  }

  private static boolean hasTopBit(int[] values) {
    LaneArray.matchSpare(values);
    int bits = 0;
    for (int value : values) {
      bits |= value;
    }
    return bits < 0;
  }
}
