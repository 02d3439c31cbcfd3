package org.lanescope.debugger;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.Focus;
import org.lanescope.core.History;
import org.lanescope.core.Reversible;
import org.lanescope.core.Stop;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveState;

/**
 * The stops that the user has seen on the way forward. Going back returns to the very same moments
 * where it can, so that the other waves too are where they were; and findings, which checks make
 * only once, stop the program each time that it passes them.
 */
final class Landmarks {
  private static final int MOST_KEPT = 4096;

  private final ControlledTarget target;
  private final Breakpoints breakpoints;

  /** The waves that were shown at each moment, with numbers that tell which was shown last. */
  private final NavigableMap<Long, Map<WaveId, Long>> standing = new TreeMap<>();

  private final NavigableMap<Long, Announcement> stops = new TreeMap<>();
  private final NavigableMap<Long, Announcement> findings = new TreeMap<>();
  private Map.@Nullable Entry<Long, Announcement> ahead;
  private @Nullable Round round;
  private long showings;

  /** The breakpoint at which running back has last stopped. */
  private record Round(long moment, long address) {}

  Landmarks(ControlledTarget target, Breakpoints breakpoints) {
    this.target = target;
    this.breakpoints = breakpoints;
  }

  private Optional<History> history() {
    return target instanceof Reversible reversible
        ? Optional.of(reversible.history()).filter(history -> history.budget() > 0)
        : Optional.empty();
  }

  private long now() {
    return history().map(History::now).orElse(0L);
  }

  boolean isInThePast() {
    return history().filter(History::isInThePast).isPresent();
  }

  void note(Announcement stop) {
    ahead = null;
    round = null;
    History history = history().orElse(null);
    if (history == null) {
      return;
    }
    stops.put(history.now(), stop);
    if (stop.cause() == Stop.Cause.FINDING) {
      findings.put(history.now(), stop);
    }
    Focus focus = stop.focus();
    if (focus != null) {
      target.wave(focus.wave()).ifPresent(this::noteStanding);
    }
    // A step brings no other wave to a breakpoint, and must not take longer for a crowd of them.
    if (stop.cause() != Stop.Cause.STEP) {
      target.waves().stream().filter(Step::isAtTrap).forEach(this::noteStanding);
    }
    for (NavigableMap<Long, ?> marks : List.of(standing, stops, findings)) {
      marks.headMap(history.start()).clear();
      while (marks.size() > MOST_KEPT) {
        marks.pollFirstEntry();
      }
    }
  }

  /** Notes that the user has a wave before them, which is about to execute its instruction. */
  void noteStanding(Wave wave) {
    if (history().isPresent() && wave.state() != WaveState.AT_BARRIER) {
      standing.computeIfAbsent(now(), _ -> new HashMap<>()).put(wave.id(), ++showings);
    }
  }

  void forgetFuture() {
    List.of(standing, stops, findings).forEach(marks -> marks.tailMap(now(), false).clear());
  }

  /** The first stop at which a wave was shown as it is at a moment. */
  Optional<Long> firstStand(WaveId wave, long moment) {
    return stands(wave, moment).map(Map.Entry::getKey).findFirst();
  }

  /** Of such stops up to that moment, the one that the user has seen most recently. */
  Optional<Long> lastStand(WaveId wave, long moment) {
    return stands(wave, moment)
        .max(Comparator.comparingLong(mark -> mark.getValue().getOrDefault(wave, 0L)))
        .map(Map.Entry::getKey);
  }

  private Stream<Map.Entry<Long, Map<WaveId, Long>>> stands(WaveId wave, long moment) {
    if (!(target instanceof Reversible reversible)) {
      return Stream.empty();
    }
    long moved =
        reversible.earlierInstruction(wave, moment, 1).orElse(reversible.history().start() - 1);
    return standing.subMap(moved, false, moment, true).entrySet().stream()
        .filter(mark -> mark.getValue().containsKey(wave));
  }

  @Nullable Focus focusAt(long moment) {
    Announcement stop = stops.get(moment);
    return stop == null ? null : stop.focus();
  }

  /** Whether the focus is only where the end of another wave has left it. */
  boolean isLeftByEndedWave(Focus focus) {
    Announcement stop = stops.get(now());
    return stop != null && stop.cause() == Stop.Cause.WAVE_ENDED && focus.equals(stop.focus());
  }

  /** The last finding before this moment. */
  Optional<Landing> lastFinding() {
    return firstWanted(findings.headMap(now(), false).descendingMap())
        .map(finding -> new Landing(finding.getKey(), finding::getValue));
  }

  /** Has a run from the past pause at the next finding. */
  void lookAhead() {
    ahead = isInThePast() ? firstWanted(findings.tailMap(now(), false)).orElse(null) : null;
    if (ahead != null && target instanceof Reversible reversible) {
      reversible.pauseAt(ahead.getKey());
    }
  }

  /** The finding at which the run has paused, if it has. */
  Optional<Announcement> reachedFinding() {
    return Optional.ofNullable(ahead)
        .filter(finding -> finding.getKey() == now())
        .map(Map.Entry::getValue);
  }

  private Optional<Map.Entry<Long, Announcement>> firstWanted(Map<Long, Announcement> some) {
    return some.entrySet().stream()
        .filter(
            finding ->
                finding.getValue().breakpoints().stream()
                    .allMatch(id -> breakpoints.entry(id).filter(on -> on.enabled).isPresent()))
        .map(finding -> Map.entry(finding.getKey(), finding.getValue()))
        .findFirst();
  }

  void noteRound(long moment, long address) {
    round = new Round(moment, address);
  }

  /** The address of the breakpoint by which running back has come to this moment, if it has. */
  Optional<Long> round() {
    return Optional.ofNullable(round).filter(last -> last.moment() == now()).map(Round::address);
  }
}
