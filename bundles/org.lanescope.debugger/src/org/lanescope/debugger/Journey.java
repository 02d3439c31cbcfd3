package org.lanescope.debugger;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Reversible;
import org.lanescope.core.Stop;
import org.lanescope.core.WaveId;

/** A search of the history and the way to what it finds, in parts that each take a short time. */
final class Journey {
  /** The most instructions of all waves in one stretch, and of a wave that is followed. */
  private static final long LONGEST_STRETCH = 1 << 19;

  private static final long MOST_FOLLOWED = 1 << 16;
  private static final int GROWTH = 4;

  private final Reversible target;
  private final Landings landings;
  private final long origin;
  private final Supplier<Optional<Landing>> searchOn;
  private @Nullable Landing landing;

  /** All from this moment on has been examined. */
  private long searched;

  private long stretches;

  private Journey(Landings landings, Function<Journey, Optional<Landing>> searcher) {
    this.landings = landings;
    target = landings.target();
    origin = target.history().now();
    searched = origin;
    searchOn = () -> searcher.apply(this);
    target.keepMoment();
  }

  static Journey of(Landings landings, Search search) {
    return new Journey(landings, journey -> journey.examineNextStretch(search));
  }

  static Journey to(Landings landings, Landing landing) {
    return new Journey(landings, _ -> Optional.of(landing));
  }

  /** Does a part, and gives the stop if that was the last. */
  Optional<Announcement> advance() {
    try {
      if (landing == null) {
        landing = searchOn.get().orElse(null);
      }
      Landing goal = landing;
      return goal != null && target.approach(goal.moment())
          ? Optional.of(landings.arrive(goal, goal.moment() != origin))
          : Optional.empty();
    } catch (LanescopeException e) {
      return Optional.of(landings.arrive(suspended(target.history().now(), Phrases.of(e)), true));
    }
  }

  /** Makes it end soon: where the search has come to, or else where the target is. */
  void interrupt() {
    landing = suspended(landing == null ? searched : target.history().now(), "suspended");
  }

  private Landing suspended(long moment, String why) {
    return new Landing(
        moment, () -> new Announcement(Stop.Cause.SUSPENDED, why, landings.focusOn(null, -1)));
  }

  private Optional<Landing> examineNextStretch(Search search) {
    WaveId wave = search.wave();
    long start = target.history().start();
    long length =
        search.firstStretch() * Math.powExact((long) GROWTH, (int) Math.min(stretches, 10));
    long until = searched;
    long from = until - length;
    if (wave != null) {
      until = target.earlierInstruction(wave, searched, 1).map(last -> last + 1).orElse(start);
      from = target.earlierInstruction(wave, until, Math.min(length, MOST_FOLLOWED)).orElse(start);
    }
    if (until <= start) {
      return Optional.of(search.exhausted());
    }
    // Round moments are the quickest to travel to.
    from = Math.max(start, Math.max(from, (until - 1) / LONGEST_STRETCH * LONGEST_STRETCH));
    if (!target.approach(from)) {
      return Optional.empty();
    }
    Optional<Landing> found = search.examine(until);
    searched = from;
    stretches++;
    return found;
  }
}
