package org.lanescope.debugger;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.core.StepKind;
import org.lanescope.core.Stop;
import org.lanescope.core.WaveId;

/** Finds where a backward step of one wave ends: at its goal, or sooner at a breakpoint. */
final class StepBack implements Search {
  private final Landings landings;
  private final Inspector inspector;
  private final Focus focus;
  private final StepKind kind;
  private final long origin;
  private final BackwardGoal goal;

  /** The latest of the instructions so far at which a breakpoint stops the wave. */
  private @Nullable Hits hit;

  private long earliest;

  private record Hits(long moment, List<Hit> hits) {}

  StepBack(Landings landings, Focus focus, StepKind kind) {
    this.landings = landings;
    this.focus = focus.withFrame(0);
    this.kind = kind;
    inspector = landings.inspector();
    origin = landings.now();
    earliest = origin;
    goal = BackwardGoal.of(kind, new LaneWalk(inspector, focus, origin));
  }

  @Override
  public WaveId wave() {
    return focus.wave();
  }

  @Override
  public long firstStretch() {
    return kind == StepKind.INSTRUCTION ? 1 : Search.super.firstStretch();
  }

  @Override
  public Optional<Landing> examine(long until) {
    List<Hits> found = new ArrayList<>();
    List<Pace> paces = landings.pacesOf(wave(), until, pace -> hitsAt(pace).ifPresent(found::add));
    if (hit == null && !found.isEmpty()) {
      hit = found.getLast();
    }
    for (Pace pace : paces) {
      earliest = pace.moment();
      Optional<BackwardGoal.Spot> spot = goal.before(pace);
      if (spot.isPresent()) {
        return spot.map(this::landingAt);
      }
    }
    return Optional.empty();
  }

  private Optional<Hits> hitsAt(Pace pace) {
    if (landings.breakpoints().at(pace.pc()).isEmpty()) {
      return Optional.empty();
    }
    List<Hit> hits =
        landings.arrivals().atPc(inspector.wave(wave())).stream().filter(Hit::stops).toList();
    return hits.isEmpty() ? Optional.empty() : Optional.of(new Hits(pace.moment(), hits));
  }

  private Landing landingAt(BackwardGoal.Spot spot) {
    return breakpointFrom(spot.moment())
        .orElseGet(
            () ->
                new Landing(
                    asSeen(spot.moment()),
                    () -> {
                      inspector.stacks().hideFrames(inspector.wave(wave()), spot.hiddenFrames());
                      return new Announcement(Stop.Cause.STEP, "step", focus);
                    }));
  }

  private Optional<Landing> breakpointFrom(long moment) {
    return Optional.ofNullable(hit)
        .filter(last -> last.moment() >= moment)
        .map(last -> landings.atHits(asSeen(last.moment()), wave(), last.hits(), focus));
  }

  /** Where the user has seen the wave like this, the other waves go back to that stop too. */
  private long asSeen(long moment) {
    return landings.landmarks().lastStand(wave(), moment).orElse(moment);
  }

  @Override
  public Landing exhausted() {
    return goal.atStart().map(this::landingAt).or(() -> breakpointFrom(0)).orElseGet(this::atStart);
  }

  private Landing atStart() {
    String description =
        landings.target().recallsStartOf(wave())
            ? "the start of the history of wave " + wave() + ", at its first instruction"
            : "the start of the history";
    return new Landing(
        earliest == origin ? origin : asSeen(earliest),
        () -> new Announcement(Stop.Cause.HISTORY_START, description, focus));
  }
}
