package org.lanescope.simulator.vector;

import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.vector.Loops.MaskLoop;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Gives the usual computations a shorter way to their loops: those that write whole registers in
 * the active lanes, while the wave's mode leaves their floats alone. A step is small enough for the
 * JIT to fold it into a region.
 */
final class Steps {
  private Steps() {}

  /**
   * Writes one vector register, or two.
   *
   * @param mode the bits of MODE that must be as in {@code setting}
   * @param high the same as {@code low}, for one register
   * @param general does the same in any mode
   */
  private record ValueStep(
      Loop loop, Inputs inputs, int mode, int setting, int low, int high, Operation general)
      implements Operation {
    @Override
    public void execute(Wavefront wave) {
      if ((wave.mode() & mode) == setting) {
        loop.run(wave, inputs, wave.exec(), wave.vector(low), wave.vector(high));
      } else {
        general.execute(wave);
      }
    }
  }

  /** Writes a mask to one place or two, after any vector result that goes with it. */
  private record MaskStep(
      MaskLoop loop,
      Inputs inputs,
      int mode,
      int setting,
      @Nullable ValueStep value,
      int first,
      int second,
      Operation general)
      implements Operation {
    @Override
    public void execute(Wavefront wave) {
      if ((wave.mode() & mode) != setting) {
        general.execute(wave);
        return;
      }
      long mask = loop.run(wave, inputs, wave.exec());
      if (value != null) {
        value.execute(wave);
      }
      wave.setMask(first, mask);
      if (second != first) {
        wave.setMask(second, mask);
      }
    }
  }

  /** Writes an integer and its carries, which one loop computes together. */
  private record CarryStep(Loop loop, Inputs inputs, int register, int mask) implements Operation {
    @Override
    public void execute(Wavefront wave) {
      wave.setMask(mask, loop.runWithMask(wave, inputs, wave.exec(), wave.vector(register)));
    }
  }

  /** The step for an operation, or else the operation. */
  static Operation orSame(Operation operation) {
    Operation step = null;
    if (operation instanceof Computation value) {
      step = valueStep(value);
    } else if (operation instanceof MaskComputation mask && mask.dpp() == null) {
      step = maskStep(mask);
    }
    return step == null ? operation : step;
  }

  private static @Nullable ValueStep valueStep(Computation value) {
    FloatRules rules = value.rules();
    Destination to = value.destination();
    return value.dpp() == null
            && to.part().isWhole()
            && !rules.modifies()
            && value.loop() instanceof Loop loop
        ? new ValueStep(
            loop,
            value.inputs(),
            rules.modeBits(),
            rules.idleSetting(),
            to.register(),
            to.register() + (to.pair() ? 1 : 0),
            value)
        : null;
  }

  private static @Nullable Operation maskStep(MaskComputation mask) {
    int[] masks = mask.masks();
    ValueStep value = null;
    if (mask.value() instanceof Computation computation) {
      value = valueStep(computation);
      if (value == null || Wavefront.isDiscarded(masks[0])) {
        return value;
      }
      if (value.loop() == mask.loop() && value.mode() == 0 && masks.length == 1) {
        return new CarryStep(value.loop(), mask.inputs(), value.low(), masks[0]);
      }
    }
    return new MaskStep(
        mask.loop(),
        mask.inputs(),
        mask.rules().modeBits(),
        mask.rules().idleSetting(),
        value,
        masks[0],
        masks[masks.length - 1],
        mask);
  }
}
