package org.lanescope.simulator.vector;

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
    boolean possible =
        inputs.c().high() != Lanes.ZERO
            && (hasTopBit(inputs.c().high(), wave)
                || hasTopBit(inputs.b().low(), wave) && hasTopBit(inputs.a().low(), wave));
    return possible ? test.run(wave, inputs, lanes) : 0;
  }

  private static boolean hasTopBit(Lanes source, Wavefront wave) {
    int[] values = source.readForLoop(wave);
    int count = source.isUniform() ? 1 : wave.size();
    int bits = 0;
    for (int i = 0; i < count; i++) {
      bits |= values[i];
    }
    return bits < 0;
  }
}
