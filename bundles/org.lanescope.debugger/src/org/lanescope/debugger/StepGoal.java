package org.lanescope.debugger;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.StepKind;
import org.lanescope.debugger.code.Place;

/** Decides, after each instruction, whether a step has gone far enough. */
interface StepGoal {
  /**
   * Whether to stop here.
   *
   * @param depth how many real calls the wave is inside
   * @param laneIsAtWork whether EXEC is the program's own and has the focused lane; costly to ask
   * @return how many of the innermost inlined frames to hide at the stop; empty to go on
   */
  OptionalInt reachedAt(Place place, int depth, BooleanSupplier laneIsAtWork);

  default boolean entersInlinedCalls() {
    return false;
  }

  /**
   * The goal of a step from the frame at {@code level} of a stack.
   *
   * @param whole false if the stack's outermost frame has a caller that is not known
   */
  static StepGoal of(StepKind kind, List<Activation> stack, int level, boolean whole) {
    if (level < 0 || level >= stack.size()) {
      throw new LanescopeException("There is no frame " + level + ".");
    }
    Activation innermost = stack.getFirst();
    Activation focused = stack.get(level);
    return switch (kind) {
      case INSTRUCTION -> (_, _, _) -> OptionalInt.of(0);
      case INSTRUCTION_OVER ->
          (_, depth, _) -> depth <= innermost.depth() ? OptionalInt.of(0) : OptionalInt.empty();
      case INTO ->
          hasLines(stack)
              ? new NextLine(stack, 0, kind)
              : of(StepKind.INSTRUCTION, stack, level, whole);
      case OVER, FORWARD ->
          hasLines(stack)
              ? new NextLine(stack, level, kind)
              : of(StepKind.INSTRUCTION_OVER, stack, level, whole);
      case RETURN -> {
        if (whole && level == stack.size() - 1) {
          throw new LanescopeException(
              "The outermost frame has nothing to return to. Step, or resume.");
        }
        yield (place, depth, atWork) -> returned(focused, place, depth, atWork);
      }
    };
  }

  /** How a step goes on that has returned into a caller which it did not know. */
  static StepGoal inCaller(StepKind kind, List<Activation> caller) {
    boolean byLine = kind == StepKind.INTO || kind == StepKind.OVER || kind == StepKind.FORWARD;
    return of(byLine ? kind : StepKind.INSTRUCTION, caller, 0, false);
  }

  private static boolean hasLines(List<Activation> stack) {
    return stack.stream().anyMatch(activation -> activation.place().hasDebugInfo());
  }

  private static OptionalInt returned(
      Activation frame, Place place, int depth, BooleanSupplier laneIsAtWork) {
    if (depth < frame.depth()) {
      return OptionalInt.of(0);
    }
    // Code of no line is often the glue in the middle of an inlined call.
    if (depth > frame.depth()
        || !frame.scope().inlined()
        || frame.isActiveAt(place)
        || place.innermost().line() == null
        || !laneIsAtWork.getAsBoolean()) {
      return OptionalInt.empty();
    }
    return OptionalInt.of(Math.max(0, place.scopes().size() - frame.sharedScopes(place)));
  }
}
