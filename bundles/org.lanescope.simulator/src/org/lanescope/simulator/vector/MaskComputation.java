package org.lanescope.simulator.vector;

import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.vector.Loops.MaskLoop;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/**
 * An instruction that writes a lane mask: a comparison, or a computation with a carry.
 *
 * @param value writes the vector result, if there is one
 * @param masks the scalar registers that get the mask
 */
record MaskComputation(
    MaskLoop loop,
    Inputs inputs,
    FloatRules rules,
    @Nullable Computation value,
    int[] masks,
    @Nullable Dpp dpp)
    implements Operation {

  MaskComputation {
    loop = Loops.fitted(loop, inputs);
  }

  /** Either result may overwrite a source of the other, hence the order. */
  @Override
  public void execute(Wavefront wave) {
    if (value != null && Wavefront.isDiscarded(masks[0])) {
      value.execute(wave);
      return;
    }
    long mask = loop.run(wave, rules.admit(wave, inputs), Dpp.writtenLanes(dpp, wave));
    if (value != null) {
      value.execute(wave);
    }
    for (int register : masks) {
      wave.setMask(register, mask);
    }
  }
}
