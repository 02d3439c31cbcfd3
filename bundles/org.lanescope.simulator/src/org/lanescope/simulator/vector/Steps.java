package org.lanescope.simulator.vector;

import java.lang.invoke.MethodHandles;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.vector.Loops.MaskLoop;
import org.lanescope.simulator.vector.Loops.ValueLoop;
import org.lanescope.simulator.wave.ClassCopies;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Gives the usual computations a shorter way to their loops, with no virtual call on it: those that
 * write whole registers in the active lanes, while the wave's mode leaves their floats alone.
 */
final class Steps {
  private static final ClassCopies NARROW = new ClassCopies(MethodHandles.lookup(), "NarrowStep");
  private static final ClassCopies WIDE = new ClassCopies(MethodHandles.lookup(), "WideStep");
  private static final int[] NO_MASKS = {};

  /** By the first loop, which belongs to one meaning and one choice of uniform sources. */
  private static final Map<Object, Binder> BINDERS = new IdentityHashMap<>();

  /** The constant of a step's class. */
  record Plan(@Nullable ValueLoop value, @Nullable MaskLoop mask) {}

  /**
   * What one instruction adds to its plan.
   *
   * @param masks the scalar registers that get the mask
   * @param general does the same in any mode
   */
  record Operands(
      Inputs inputs, FloatRules rules, Destination destination, int[] masks, Operation general) {
    static final Operands NONE =
        new Operands(Inputs.NONE, FloatRules.NONE, Destination.NONE, NO_MASKS, Operation.NOTHING);

    boolean writesMask() {
      return masks.length > 0;
    }

    /** There are at most two, which spares the JIT a loop. */
    void writeMask(Wavefront wave, long mask) {
      if (masks.length > 0) {
        wave.setMask(masks[0], mask);
      }
      if (masks.length > 1) {
        wave.setMask(masks[1], mask);
      }
    }
  }

  /** Makes the steps of one plan. */
  interface Binder {
    Operation bind(Operands operands);
  }

  private Steps() {}

  /** The step for an operation, or else the operation. */
  static Operation orSame(Operation operation) {
    if (operation instanceof Computation value && isUsual(value)) {
      var operands =
          new Operands(value.inputs(), value.rules(), value.destination(), NO_MASKS, value);
      return bind(new Plan(value.loop(), null), operands);
    }
    if (operation instanceof MaskComputation mask && mask.dpp() == null) {
      Computation value = mask.value();
      int[] masks =
          value != null && Wavefront.isDiscarded(mask.masks()[0]) ? NO_MASKS : mask.masks();
      if (value == null || isUsual(value)) {
        Destination destination = value == null ? Destination.NONE : value.destination();
        return bind(
            new Plan(value == null ? null : value.loop(), mask.loop()),
            new Operands(mask.inputs(), mask.rules(), destination, masks, mask));
      }
    }
    return operation;
  }

  private static boolean isUsual(Computation value) {
    return value.dpp() == null && value.destination().part().isWhole();
  }

  private static synchronized Operation bind(Plan plan, Operands operands) {
    Object first = plan.value() == null ? plan.mask() : plan.value();
    if (first instanceof WideRun wide) {
      return binder(WIDE, wide.loop(), plan).bind(operands);
    }
    if (first instanceof NarrowRun narrow
        && (plan.mask() == null || plan.mask() instanceof NarrowRun)) {
      return binder(NARROW, narrow.loop(), plan).bind(operands);
    }
    return operands.general();
  }

  private static Binder binder(ClassCopies template, Object loop, Plan plan) {
    return BINDERS.computeIfAbsent(loop, _ -> (Binder) template.make(plan));
  }
}
