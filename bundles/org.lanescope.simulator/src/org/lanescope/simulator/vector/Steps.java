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
  private static final int NO_MASK = -1;
  private static final int[] NO_MASKS = {};

  /** By the first loop, which belongs to one meaning and one choice of uniform sources. */
  private static final Map<Object, Binder> BINDERS = new IdentityHashMap<>();

  /** The constant of a step's class. */
  record Plan(@Nullable ValueLoop value, @Nullable MaskLoop mask) {}

  /**
   * What one instruction adds to its plan. It repeats parts of the others, as each object on the
   * way to an operand costs time to run and to compile.
   *
   * @param mode the bits of MODE that must be as in {@code setting}
   * @param mask the scalar register that gets the mask, or {@link #NO_MASK}
   * @param general does the same in any mode
   */
  record Operands(
      Inputs inputs,
      Lanes a,
      Lanes b,
      Lanes c,
      int mode,
      int setting,
      Destination destination,
      int register,
      int mask,
      int secondMask,
      Operation general) {
    static final Operands NONE =
        of(Inputs.NONE, 0, 0, Destination.NONE, NO_MASKS, Operation.NOTHING);

    private static Operands of(
        Inputs inputs, int mode, int setting, Destination to, int[] masks, Operation general) {
      return new Operands(
          inputs,
          inputs.a().low(),
          inputs.b().low(),
          inputs.c().low(),
          mode,
          setting,
          to,
          to.register(),
          masks.length > 0 ? masks[0] : NO_MASK,
          masks.length > 1 ? masks[1] : NO_MASK,
          general);
    }

    boolean suit(Wavefront wave) {
      return (wave.mode() & mode) == setting;
    }

    boolean writesMask() {
      return mask != NO_MASK;
    }

    void writeMask(Wavefront wave, long lanes) {
      wave.setMask(mask, lanes);
      if (secondMask != NO_MASK) {
        wave.setMask(secondMask, lanes);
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
      Plan plan = new Plan(value.loop(), null);
      return bind(plan, value.inputs(), value.rules(), value.destination(), NO_MASKS, value);
    }
    if (operation instanceof MaskComputation mask && mask.dpp() == null) {
      Computation value = mask.value();
      if (value == null) {
        Plan plan = new Plan(null, mask.loop());
        return bind(plan, mask.inputs(), mask.rules(), Destination.NONE, mask.masks(), mask);
      }
      if (isUsual(value)) {
        int[] masks = Wavefront.isDiscarded(mask.masks()[0]) ? NO_MASKS : mask.masks();
        Plan plan = new Plan(value.loop(), mask.loop());
        return bind(plan, mask.inputs(), mask.rules(), value.destination(), masks, mask);
      }
    }
    return operation;
  }

  private static boolean isUsual(Computation value) {
    return value.dpp() == null && value.destination().part().isWhole() && !value.rules().modifies();
  }

  private static synchronized Operation bind(
      Plan plan, Inputs inputs, FloatRules rules, Destination to, int[] masks, Operation general) {
    var operands = Operands.of(inputs, rules.modeBits(), rules.idleSetting(), to, masks, general);
    Object first = plan.value() == null ? plan.mask() : plan.value();
    if (first instanceof WideRun wide) {
      return binder(WIDE, wide.loop(), plan).bind(operands);
    }
    if (first instanceof NarrowRun narrow
        && (plan.mask() == null || plan.mask() instanceof NarrowRun)) {
      return binder(NARROW, narrow.loop(), plan).bind(operands);
    }
    return general;
  }

  private static Binder binder(ClassCopies template, Object loop, Plan plan) {
    return BINDERS.computeIfAbsent(loop, _ -> (Binder) template.make(plan));
  }
}
