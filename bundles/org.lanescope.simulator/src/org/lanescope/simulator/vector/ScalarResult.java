package org.lanescope.simulator.vector;

import org.lanescope.simulator.vector.Loops.ValueLoop;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/**
 * A {@code v_s} instruction: an ordinary meaning, from one scalar to another, whatever EXEC says.
 *
 * @param part the bits of the register that the result fills; the others become zero
 */
record ScalarResult(ValueLoop loop, Inputs inputs, FloatRules rules, int register, Selection part)
    implements Operation {
  private static final long FIRST_LANE = 1;

  @Override
  public void execute(Wavefront wave) {
    int[] results = wave.temporary(Temporaries.RESULT_LOW);
    int[] unused = wave.temporary(Temporaries.UNUSED);
    loop.run(wave, rules.admit(wave, inputs), FIRST_LANE, results, unused);
    rules.finish(wave, results, unused);
    wave.setScalar(register, results[0] & part.mask());
  }
}
