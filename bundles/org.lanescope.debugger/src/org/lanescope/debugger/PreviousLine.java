package org.lanescope.debugger;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.StepKind;
import org.lanescope.debugger.code.Place;

/**
 * Goes back to the last place at which stepping forward by lines would have stopped: the start of
 * this line, or from there that of the line before.
 */
final class PreviousLine implements BackwardGoal {
  private final LaneWalk walk;
  private final boolean into;
  private final Deque<Activation> frames;

  /** The earliest place so far at which a step could stop. */
  private @Nullable Candidate later;

  /** A pace at a statement of the user's, and the frame in which a step would show it. */
  private record Candidate(Pace pace, Activation frame) {}

  PreviousLine(LaneWalk walk, boolean into) {
    this.walk = walk;
    this.into = into;
    frames = new ArrayDeque<>(into ? walk.stack() : walk.focusedFrames());
    while (frames.size() > 1 && frames.getFirst().isLibraryCode()) {
      frames.removeFirst();
    }
    later = into ? candidateAt(walk.present()) : null;
  }

  @Override
  public Optional<Spot> before(Pace pace) {
    Candidate earlier = candidateAt(pace);
    if (earlier == null) {
      return Optional.empty();
    }
    Candidate next = later;
    later = earlier;
    if (next == null) {
      return Optional.empty();
    }
    return into ? entered(earlier, next) : steppedOver(earlier, next);
  }

  @Override
  public Optional<Spot> atStart() {
    return Optional.ofNullable(later)
        .filter(first -> first.pace().moment() < walk.present().moment())
        .map(PreviousLine::spotOf);
  }

  private static Spot spotOf(Candidate candidate) {
    return new Spot(candidate.pace().moment(), candidate.frame().index());
  }

  private @Nullable Candidate candidateAt(Pace pace) {
    while (frames.size() > 1 && pace.depth() < frames.getFirst().depth()) {
      frames.removeFirst();
    }
    if (!into && pace.depth() > frames.getFirst().depth()) {
      return null;
    }
    Place place = walk.placeOf(pace);
    int shown = into ? place.firstUserScope() : shownIn(place, pace.depth());
    boolean stops =
        place.statement()
            && !place.inPrologue()
            && shown < place.scopes().size()
            && place.scopes().get(shown).isUserLine()
            && walk.isAtWork(pace);
    return stops
        ? new Candidate(pace, new Activation(place, shown, pace.depth(), pace.pc()))
        : null;
  }

  /** The scope of the innermost of the step's frames that a place belongs to, or one too many. */
  private int shownIn(Place place, int depth) {
    return frames.stream()
        .filter(frame -> frame.depth() == depth && frame.isActiveAt(place))
        .findFirst()
        .map(frame -> place.scopes().size() - 1 - frame.nesting())
        .orElse(place.scopes().size());
  }

  private static Optional<Spot> steppedOver(Candidate earlier, Candidate next) {
    Activation frame = next.frame();
    Place place = earlier.frame().place();
    boolean sameLine =
        earlier.pace().depth() == frame.depth()
            && frame.isActiveAt(place)
            && Objects.equals(
                place.scopes().reversed().get(frame.nesting()).line(), frame.scope().line());
    return sameLine ? Optional.empty() : Optional.of(spotOf(next));
  }

  private Optional<Spot> entered(Candidate earlier, Candidate next) {
    Place place = next.frame().place();
    OptionalInt shown =
        new NextLine(walk.stackAt(earlier.pace(), earlier.frame().index()), 0, StepKind.INTO)
            .reachedAt(place, next.pace().depth(), () -> true);
    if (shown.isEmpty()) {
      return Optional.empty();
    }
    if (next.pace().moment() < walk.present().moment()) {
      return Optional.of(spotOf(next));
    }
    // A step enters an inlined call at the start of a line without moving, and this undoes it.
    return IntStream.rangeClosed(walk.stack().getFirst().index() + 1, shown.getAsInt())
        .filter(index -> place.scopes().get(index).isUserLine())
        .mapToObj(index -> new Spot(next.pace().moment(), index))
        .findFirst();
  }
}
