package org.lanescope.simulator.run;

import java.lang.invoke.MethodHandles;
import org.lanescope.simulator.run.Block.Step;
import org.lanescope.simulator.wave.ClassCopies;
import org.lanescope.simulator.wave.Wavefront;

/**
 * The code of a {@link Block}, which runs only as {@link ClassCopies}. It has no loop, because the
 * elements of an array are no constants to the JIT.
 */
final class BlockCode extends Block.Code {
  private static final Step[] STEPS = ClassCopies.constantOf(MethodHandles.lookup(), Step[].class);
  private static final Step STEP_0 = STEPS[0];
  private static final Step STEP_1 = STEPS[1];
  private static final Step STEP_2 = STEPS[2];
  private static final Step STEP_3 = STEPS[3];
  private static final Step STEP_4 = STEPS[4];
  private static final Step STEP_5 = STEPS[5];
  private static final Step STEP_6 = STEPS[6];
  private static final Step STEP_7 = STEPS[7];
  private static final Step STEP_8 = STEPS[8];
  private static final Step STEP_9 = STEPS[9];
  private static final Step STEP_10 = STEPS[10];
  private static final Step STEP_11 = STEPS[11];

  @Override
  void run(Wavefront wave) {
    STEP_0.run(wave);
    STEP_1.run(wave);
    STEP_2.run(wave);
    STEP_3.run(wave);
    STEP_4.run(wave);
    STEP_5.run(wave);
    STEP_6.run(wave);
    STEP_7.run(wave);
    STEP_8.run(wave);
    STEP_9.run(wave);
    STEP_10.run(wave);
    STEP_11.run(wave);
  }
}
