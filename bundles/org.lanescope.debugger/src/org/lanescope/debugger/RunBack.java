package org.lanescope.debugger;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;

/**
 * Finds the last breakpoint, watchpoint or finding. As on the way forward, the waves that come to
 * one breakpoint without a condition make one stop, and not one each.
 */
final class RunBack implements Search {
  private final Landings landings;
  private final Landmarks landmarks;
  private final @Nullable Landing finding;
  private final long roundAddress;

  /** The waves whose last arrival at that address belongs to the stop that is being left. */
  private final Set<WaveId> inRound = new HashSet<>();

  private @Nullable Arrival best;

  /**
   * A wave for which the program would stop.
   *
   * @param seen whether the moment is that of a stop which the user has had
   */
  private record Arrival(long moment, boolean seen, WaveId wave, long pc, List<Hit> hits) {
    boolean isCommon() {
      return RunBack.isCommon(hits);
    }
  }

  RunBack(Landings landings) {
    this.landings = landings;
    landmarks = landings.landmarks();
    finding = landmarks.lastFinding().orElse(null);
    roundAddress = landmarks.round().orElse(-1L);
    landings.target().waves().stream()
        .filter(wave -> wave.pc().require("The pc") != roundAddress)
        .forEach(wave -> inRound.add(wave.id()));
  }

  private static boolean isCommon(List<Hit> hits) {
    return hits.stream().allMatch(hit -> hit.access() == null && !hit.isPersonal());
  }

  @Override
  public Optional<Landing> examine(long until) {
    long from = landings.now();
    List<Arrival> arrivals = new ArrayList<>();
    landings.target().replayStops(until, wave -> arrivalOf(wave).ifPresent(arrivals::add));
    arrivals.reversed().forEach(this::consider);
    return latest().filter(landing -> landing.moment() >= from);
  }

  private Optional<Arrival> arrivalOf(WaveId id) {
    Wave wave = landings.inspector().wave(id);
    List<Hit> hits = landings.arrivals().examine(wave).stream().filter(Hit::stops).toList();
    if (hits.isEmpty()) {
      return Optional.empty();
    }
    // A watchpoint stops a wave after its access, and going back the stop is before it.
    long moment = landings.now() - (hits.getFirst().access() == null ? 0 : 1);
    Optional<Long> stand = isCommon(hits) ? landmarks.firstStand(id, moment) : Optional.empty();
    return Optional.of(
        new Arrival(
            stand.orElse(moment), stand.isPresent(), id, wave.pc().require("The pc"), hits));
  }

  private void consider(Arrival arrival) {
    boolean sameRound =
        arrival.pc() == roundAddress && arrival.isCommon() && inRound.remove(arrival.wave());
    if ((arrival.seen() || !sameRound) && (best == null || isBetter(arrival, best))) {
      best = arrival;
    }
  }

  /** Of the waves of one stop, the one that the user was shown comes first. */
  private boolean isBetter(Arrival arrival, Arrival other) {
    Focus shown = landmarks.focusAt(other.moment());
    return arrival.moment() == other.moment()
        ? shown == null || !shown.wave().equals(other.wave())
        : arrival.moment() > other.moment();
  }

  private Optional<Landing> latest() {
    Arrival arrival = best;
    if (arrival == null || finding != null && finding.moment() >= arrival.moment()) {
      return Optional.ofNullable(finding);
    }
    if (!arrival.seen()) {
      landmarks.noteRound(arrival.moment(), arrival.pc());
    }
    Focus shown = arrival.seen() ? landmarks.focusAt(arrival.moment()) : null;
    return Optional.of(landings.atHits(arrival.moment(), arrival.wave(), arrival.hits(), shown));
  }

  @Override
  public Landing exhausted() {
    return landings.atStart(null, -1);
  }
}
