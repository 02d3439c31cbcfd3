package org.lanescope.debugger;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.core.Stop;
import org.lanescope.core.StopReason;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveState;

/**
 * Knows which stopped waves have been dealt with, and makes one stop of those that belong together.
 * The rest wait for a stop of their own.
 */
final class StoppedWaves {
  private final Inspector inspector;
  private final Breakpoints breakpoints;
  private final Watchpoints watchpoints;
  private final Arrivals arrivals;
  private final Set<WaveId> settled = new HashSet<>();

  StoppedWaves(
      Inspector inspector, Breakpoints breakpoints, Watchpoints watchpoints, Arrivals arrivals) {
    this.inspector = inspector;
    this.breakpoints = breakpoints;
    this.watchpoints = watchpoints;
    this.arrivals = arrivals;
  }

  static boolean isException(Wave wave) {
    return wave.hasFaulted() || wave.reasons().contains(StopReason.DEBUG_TRAP);
  }

  /** Whether the wave has stopped by itself, and that has not been dealt with. */
  boolean isPending(Wave wave) {
    return !settled.contains(wave.id())
        && (isException(wave)
            || wave.reasons().contains(StopReason.BREAKPOINT)
            || wave.reasons().contains(StopReason.WATCHPOINT));
  }

  List<Wave> pending() {
    return inspector.target().waves().stream().filter(this::isPending).toList();
  }

  void settle(WaveId wave) {
    settled.add(wave);
  }

  /** For a wave that runs again. */
  void release(WaveId wave) {
    settled.remove(wave);
  }

  void releaseAll() {
    settled.clear();
  }

  /**
   * Waves that made one stop together have not all been looked at. So a condition or a filter that
   * is set afterwards is put to them too, before they leave.
   *
   * @param seen the lane that the user is in, whose wave is no news if it matches
   */
  void reopen(@Nullable Focus seen) {
    List<BreakpointEntry> narrowed = breakpoints.takeNarrowed();
    if (narrowed.isEmpty()) {
      return;
    }
    for (Wave wave : inspector.target().waves()) {
      if (settled.contains(wave.id()) && Step.isAtTrap(wave) && !arrivals.isAtFinding(wave)) {
        arrivals.retest(wave.id(), narrowed);
        boolean known =
            seen != null
                && seen.wave().equals(wave.id())
                && arrivals.examine(wave).stream()
                    .anyMatch(hit -> hit.failure() == null && hit.lanes().has(seen.lane()));
        if (!known) {
          release(wave.id());
        }
      }
    }
  }

  /** Whether nothing can happen until the user resumes a wave. */
  boolean isStalled() {
    if (settled.isEmpty()) {
      return false;
    }
    List<Wave> waves = inspector.target().waves();
    return waves.stream().noneMatch(wave -> wave.state() == WaveState.RUNNING)
        && waves.stream().anyMatch(wave -> wave.state() == WaveState.STOPPED);
  }

  /** The stop for a wave's exception, which the waves with a like one join. */
  Announcement exception(Wave wave) {
    for (Wave other : inspector.target().waves()) {
      if (other.hasFaulted() && wave.hasFaulted()
          || isException(other) && other.pc().equals(wave.pc())) {
        settle(other.id());
      }
    }
    return new Announcement(
        Stop.Cause.EXCEPTION,
        Culprits.describe(wave),
        new Culprits(inspector).focusOn(wave),
        List.of(),
        List.of(),
        List.of(),
        null,
        breakpoints.checks().newAt(wave).stream().findFirst().orElse(null));
  }

  /**
   * The stop for hits that have been accepted.
   *
   * @param followed the focus that the user ran or stepped from, if it is to be kept where it can
   * @param held whether everything is, so that other waves can join
   */
  Announcement hit(Wave wave, List<Hit> hits, @Nullable Focus followed, boolean held) {
    settle(wave.id());
    int lane = followed != null && followed.wave().equals(wave.id()) ? followed.lane() : -1;
    HitReport report = new HitReport(inspector, wave, hits);
    Announcement stop;
    if (hits.getFirst().entry().isCheck()) {
      stop = breakpoints.checks().announce(wave, hits, inspector);
    } else if (hits.getFirst().access() != null) {
      stop = report.afterAccess(lane, watchpoints.rivalsOf(wave, hits.getFirst().entry().id));
      if (held) {
        gatherReaders(wave);
      }
    } else {
      List<Company> company = held ? gather(wave, hits) : List.of();
      stop =
          followedIn(company, hits, followed)
              .orElseGet(() -> report.atBreakpoints(lane, matchesIn(company), arrivals.awaited()));
    }
    hits.stream()
        .filter(hit -> hit.entry().trigger.options().temporary())
        .forEach(hit -> breakpoints.remove(hit.entry().id));
    return stop;
  }

  /** Another wave at the same breakpoints. */
  private record Company(Wave wave, List<Hit> hits) {}

  /** A run to a line stays with the user's wave, if that has come too. */
  private Optional<Announcement> followedIn(
      List<Company> company, List<Hit> hits, @Nullable Focus followed) {
    if (followed == null
        || hits.stream().anyMatch(hit -> hit.entry().id != BreakpointEntry.DESTINATION)) {
      return Optional.empty();
    }
    return company.stream()
        .filter(other -> other.wave().id().equals(followed.wave()))
        .findFirst()
        .map(
            own ->
                new HitReport(inspector, own.wave(), own.hits())
                    .atBreakpoints(followed.lane(), List.of(), arrivals.awaited()));
  }

  private static List<Stop.Match> matchesIn(List<Company> company) {
    return company.stream()
        .filter(other -> other.hits().stream().anyMatch(Hit::namesLanes))
        .map(other -> new Stop.Match(other.wave().id(), HitReport.lanesOf(other.hits())))
        .toList();
  }

  private List<Company> gather(Wave wave, List<Hit> reported) {
    List<BreakpointEntry> entries = reported.stream().map(Hit::entry).toList();
    long pc = wave.pc().require("The pc");
    int hiddenFrames =
        entries.stream().mapToInt(entry -> entry.resolution.hiddenFramesAt(pc)).min().orElse(0);
    List<Company> company = new ArrayList<>();
    for (Wave other : pending()) {
      if (other.reasons().contains(StopReason.BREAKPOINT) && other.pc().equals(wave.pc())) {
        List<Hit> hits = arrivals.examine(other);
        List<Hit> stopping = hits.stream().filter(Hit::stops).toList();
        if (stopping.stream().allMatch(hit -> !hit.isPersonal() && entries.contains(hit.entry()))) {
          arrivals.pass(other, hits);
          settle(other.id());
        }
        if (stopping.stream().anyMatch(hit -> entries.contains(hit.entry()))) {
          company.add(new Company(other, stopping));
        }
        inspector.stacks().hideFrames(other, hiddenFrames);
      }
    }
    return company;
  }

  /** Waves that made the same access, and changed nothing, are no news. */
  private void gatherReaders(Wave wave) {
    pending().stream()
        .filter(other -> !isException(other) && other.reasons().contains(StopReason.WATCHPOINT))
        .filter(other -> other.pc().equals(wave.pc()))
        .filter(
            other ->
                arrivals.examine(other).stream()
                    .noneMatch(hit -> Objects.requireNonNull(hit.access()).changed()))
        .forEach(other -> settle(other.id()));
  }

  /** Prints for the waves that were held at a dynamic printf, so that no line is late or lost. */
  void flushMessages() {
    if (!breakpoints.anyPrints()) {
      return;
    }
    for (Wave wave : pending()) {
      if (wave.reasons().contains(StopReason.BREAKPOINT)
          && breakpoints.at(wave.pc().known().orElse(0L)).stream()
              .anyMatch(entry -> entry.trigger.message() != null)) {
        List<Hit> hits = arrivals.examine(wave);
        if (!Arrivals.stop(hits)) {
          arrivals.accept(wave, hits);
          settle(wave.id());
        }
      }
    }
  }
}
