package org.lanescope.simulator.vector;

import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.vector.Steps.Operands;
import org.lanescope.simulator.vector.Steps.Plan;
import org.lanescope.simulator.wave.ClassCopies;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/** One of the {@link Steps}, for operands of up to 64 bits. It runs only as {@link ClassCopies}. */
final class WideStep implements Operation, Steps.Binder {
  private static final Plan PLAN = ClassCopies.constantOf(MethodHandles.lookup(), Plan.class);
  private static final @Nullable WideRun VALUE = (WideRun) PLAN.value();
  private static final Loops.@Nullable MaskLoop MASK = PLAN.mask();

  private final Operands operands;

  /** The one that is only asked to bind. */
  WideStep() {
    this(Operands.NONE);
  }

  private WideStep(Operands operands) {
    this.operands = operands;
  }

  @Override
  public Operation bind(Operands newOperands) {
    return new WideStep(newOperands);
  }

  @Override
  public void execute(Wavefront wave) {
    if (!operands.suit(wave)) {
      operands.general().execute(wave);
      return;
    }
    Inputs inputs = operands.inputs();
    long lanes = wave.exec();
    long mask = MASK == null || !operands.writesMask() ? 0 : MASK.run(wave, inputs, lanes);
    if (VALUE != null) {
      int[] a = operands.a().readForLoop(wave);
      int[] aHigh = inputs.a().high().readForLoop(wave);
      int[] b = operands.b().readForLoop(wave);
      int[] bHigh = inputs.b().high().readForLoop(wave);
      int[] c = operands.c().readForLoop(wave);
      int[] cHigh = inputs.c().high().readForLoop(wave);
      long flags = inputs.flags().readMask(wave);
      int[] low = wave.vector(operands.register());
      int[] high = operands.destination().high(wave);
      if (lanes == wave.allLanes()) {
        VALUE.loop().all(a, aHigh, b, bHigh, c, cHigh, flags, low, high);
      } else {
        VALUE.loop().some(a, aHigh, b, bHigh, c, cHigh, flags, low, high, lanes);
      }
    }
    if (MASK != null && operands.writesMask()) {
      operands.writeMask(wave, mask);
    }
  }
}
