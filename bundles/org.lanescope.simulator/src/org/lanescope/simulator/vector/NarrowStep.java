package org.lanescope.simulator.vector;

import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.vector.Steps.Operands;
import org.lanescope.simulator.vector.Steps.Plan;
import org.lanescope.simulator.wave.ClassCopies;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/** One of the {@link Steps}, for operands of up to 32 bits. It runs only as {@link ClassCopies}. */
final class NarrowStep implements Operation, Steps.Binder {
  private static final Plan PLAN = ClassCopies.constantOf(MethodHandles.lookup(), Plan.class);
  private static final @Nullable NarrowRun VALUE = (NarrowRun) PLAN.value();
  private static final @Nullable NarrowRun SIGNS = (NarrowRun) PLAN.mask();

  private final Operands operands;

  /** The one that is only asked to bind. */
  NarrowStep() {
    this(Operands.NONE);
  }

  private NarrowStep(Operands operands) {
    this.operands = operands;
  }

  @Override
  public Operation bind(Operands newOperands) {
    return new NarrowStep(newOperands);
  }

  @Override
  public void execute(Wavefront wave) {
    if (!operands.suit(wave)) {
      operands.general().execute(wave);
      return;
    }
    int[] a = operands.a().readForLoop(wave);
    int[] b = operands.b().readForLoop(wave);
    int[] c = operands.c().readForLoop(wave);
    long lanes = wave.exec();
    long mask = SIGNS == null || !operands.writesMask() ? 0 : SIGNS.signs(a, b, c, lanes, wave);
    if (VALUE != null) {
      VALUE.values(a, b, c, lanes, wave.vector(operands.register()));
    }
    if (SIGNS != null && operands.writesMask()) {
      operands.writeMask(wave, mask);
    }
  }
}
