package org.lanescope.debugger;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.SourceLine;
import org.lanescope.core.StepKind;
import org.lanescope.debugger.code.Place;

/**
 * Steps to another line of the user's code. HIP's headers, code of no line, prologues, branches
 * that the focused lane does not take and the compiler's spills are all passed through.
 */
final class NextLine implements StepGoal {
  private final boolean into;
  private final boolean forward;
  private final Deque<Activation> frames = new ArrayDeque<>();

  /** From the frame at {@code level}, or the first above it that is the user's. */
  NextLine(List<Activation> stack, int level, StepKind kind) {
    into = kind == StepKind.INTO;
    forward = kind == StepKind.FORWARD;
    frames.addAll(stack.subList(level, stack.size()));
    while (frames.size() > 1 && frames.getFirst().isLibraryCode()) {
      frames.removeFirst();
    }
  }

  @Override
  public boolean entersInlinedCalls() {
    return into;
  }

  @Override
  public OptionalInt reachedAt(Place place, int depth, BooleanSupplier laneIsAtWork) {
    while (frames.size() > 1 && depth < frames.getFirst().depth()) {
      frames.removeFirst();
    }
    if (depth > frames.getFirst().depth() && !into || !place.statement() || place.inPrologue()) {
      return OptionalInt.empty();
    }
    int shown =
        depth == frames.getFirst().depth() ? shownInSameCall(place) : place.firstUserScope();
    boolean stops =
        shown >= 0
            && shown < place.scopes().size()
            && place.scopes().get(shown).isUserLine()
            && laneIsAtWork.getAsBoolean();
    return stops ? OptionalInt.of(shown) : OptionalInt.empty();
  }

  /** The scope to stop in, or -1, at a place in the real call in which the step is. */
  private int shownInSameCall(Place place) {
    int depth = frames.getFirst().depth();
    for (Activation frame : frames) {
      if (frame.depth() == depth && frame.isActiveAt(place)) {
        int index = place.scopes().size() - 1 - frame.nesting();
        if (isNew(place.scopes().get(index).line(), frame.scope().line())) {
          return index;
        }
        return into && place.firstUserScope() < index ? nextUserScope(place, index) : -1;
      }
    }
    // A tail call: no frame of ours is left, and the callee returns straight to our caller.
    return into ? place.firstUserScope() : -1;
  }

  private boolean isNew(@Nullable SourceLine line, @Nullable SourceLine start) {
    return forward && line != null && start != null
        ? line.line() > start.line()
        : !Objects.equals(line, start);
  }

  private static int nextUserScope(Place place, int outer) {
    int index = outer - 1;
    while (!place.scopes().get(index).isUserLine()) {
      index--;
    }
    return index;
  }
}
