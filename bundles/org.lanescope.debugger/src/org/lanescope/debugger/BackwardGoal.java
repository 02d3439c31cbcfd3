package org.lanescope.debugger;

import java.util.Optional;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.StepKind;
import org.lanescope.debugger.code.Place;

/** Decides, for one earlier instruction after another, whether a step has gone far enough back. */
interface BackwardGoal {
  /** Where to stop, and how many of the innermost inlined frames to hide there. */
  record Spot(long moment, int hiddenFrames) {}

  /** The place to stop, which is this pace or one that was shown before it. */
  Optional<Spot> before(Pace pace);

  /** The place to stop, now that there is no earlier pace. */
  default Optional<Spot> atStart() {
    return Optional.empty();
  }

  static BackwardGoal of(StepKind kind, LaneWalk walk) {
    boolean hasLines = walk.stack().stream().anyMatch(frame -> frame.place().hasDebugInfo());
    return switch (kind) {
      case INSTRUCTION -> outside(Integer.MAX_VALUE);
      case INSTRUCTION_OVER -> outside(walk.present().depth() + 1);
      case INTO -> hasLines ? new PreviousLine(walk, true) : of(StepKind.INSTRUCTION, walk);
      case OVER, FORWARD ->
          hasLines ? new PreviousLine(walk, false) : of(StepKind.INSTRUCTION_OVER, walk);
      case RETURN -> toCall(walk);
    };
  }

  /** The last instruction that was inside fewer real calls. */
  private static BackwardGoal outside(int depth) {
    return pace ->
        pace.depth() < depth ? Optional.of(new Spot(pace.moment(), 0)) : Optional.empty();
  }

  private static BackwardGoal toCall(LaneWalk walk) {
    if (walk.focusedFrames().size() == 1) {
      throw new LanescopeException(
          "The outermost frame has no call to go back to. Step back, or run back.");
    }
    Activation frame = walk.focusedFrames().getFirst();
    return frame.scope().inlined() ? new InlinedCall(walk, frame) : outside(frame.depth());
  }

  /** An inlined call has no instruction, so its first one is shown on the line of the call. */
  final class InlinedCall implements BackwardGoal {
    private final LaneWalk walk;
    private final Activation frame;
    private Spot first;

    InlinedCall(LaneWalk walk, Activation frame) {
      this.walk = walk;
      this.frame = frame;
      first = inCaller(walk.present());
    }

    private Spot inCaller(Pace pace) {
      return new Spot(pace.moment(), walk.placeOf(pace).scopes().size() - frame.nesting());
    }

    @Override
    public Optional<Spot> before(Pace pace) {
      Place place = walk.placeOf(pace);
      if (pace.depth() > frame.depth() || place.innermost().line() == null) {
        return Optional.empty();
      }
      if (pace.depth() < frame.depth() || !frame.isActiveAt(place)) {
        return Optional.of(first);
      }
      first = inCaller(pace);
      return Optional.empty();
    }

    @Override
    public Optional<Spot> atStart() {
      return Optional.of(first);
    }
  }
}
