package org.lanescope.simulator.vector;

import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.vector.Loops.ValueLoop;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/** An instruction that writes a vector register. */
record Computation(
    ValueLoop loop, Inputs inputs, FloatRules rules, Destination destination, @Nullable Dpp dpp)
    implements Operation {

  Computation {
    loop = Loops.fitted(loop, inputs);
  }

  @Override
  public void execute(Wavefront wave) {
    Inputs admitted = rules.admit(wave, inputs);
    long lanes = Dpp.writtenLanes(dpp, wave);
    if (destination.part().isWhole() && rules.keepsResults(wave)) {
      loop.run(wave, admitted, lanes, destination.low(wave), destination.high(wave));
      return;
    }
    int[] low = wave.temporary(Temporaries.RESULT_LOW);
    int[] high = wave.temporary(Temporaries.RESULT_HIGH);
    loop.run(wave, admitted, lanes, low, high);
    rules.finish(wave, low, high);
    destination.write(wave, lanes, low, high);
  }
}
