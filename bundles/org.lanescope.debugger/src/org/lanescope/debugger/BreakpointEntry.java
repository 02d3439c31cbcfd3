package org.lanescope.debugger;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.CheckKind;
import org.lanescope.core.DispatchId;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Wave;
import org.lanescope.core.WavePosition;
import org.lanescope.debugger.code.Resolution;

/** One breakpoint or watchpoint, and what has become of it. */
final class BreakpointEntry {
  /** The id of the place that a run is to end at, which the user never sees in a list. */
  static final int DESTINATION = 0;

  static final Resolution NOT_LOADED =
      Resolution.pending("It is pending until the program loads its GPU code.");

  final int id;
  final BreakpointSite site;
  private final Set<DispatchId> enteredDispatches = new HashSet<>();
  Trigger trigger;
  Resolution resolution = NOT_LOADED;
  boolean enabled = true;

  /** Whether its condition or its filters are new since the program was last resumed. */
  boolean narrowedAnew;

  boolean everSet;
  @Nullable String obstacle;
  private int hits;

  BreakpointEntry(int id, BreakpointSite site, Trigger trigger) {
    this.id = id;
    this.site = site;
    this.trigger = trigger;
    narrowedAnew = !trigger.isUnconditional();
  }

  void replaceTrigger(Trigger next) {
    narrowedAnew |=
        !next.isUnconditional()
            && !next.options().withIgnoreCount(0).equals(trigger.options().withIgnoreCount(0));
    trigger = next;
  }

  void beginRun() {
    enteredDispatches.clear();
    everSet = false;
    obstacle = null;
    hits = 0;
  }

  boolean isWatchpoint() {
    return site instanceof BreakpointSite.AtMemory;
  }

  boolean isCheck() {
    return site instanceof BreakpointSite.AtFinding;
  }

  boolean checks(CheckKind kind) {
    return enabled && site.equals(new BreakpointSite.AtFinding(kind));
  }

  boolean isAtKernelEntry() {
    return site instanceof BreakpointSite.AtKernelEntry;
  }

  /** Whether a wave at one of its addresses counts, before filters and conditions. */
  boolean appliesTo(Wave wave) {
    return switch (site) {
      case BreakpointSite.AtAddress _ -> true;
      case BreakpointSite.AtKernelEntry _ ->
          dispatchOf(wave).map(dispatch -> !enteredDispatches.contains(dispatch)).orElse(true);
      // A wave also passes through branches that none of its lanes takes.
      default -> !wave.exec().known().map(LaneMask::isEmpty).orElse(false);
    };
  }

  void countHit(Wave wave) {
    hits++;
    if (isAtKernelEntry()) {
      dispatchOf(wave).ifPresent(enteredDispatches::add);
    }
  }

  private static Optional<DispatchId> dispatchOf(Wave wave) {
    return wave.position().known().map(WavePosition::dispatch);
  }

  Breakpoint view() {
    return new Breakpoint(
        id,
        site,
        trigger.options(),
        enabled,
        resolution.sites().stream().map(Resolution.Site::location).toList(),
        resolution.remark(),
        hits);
  }
}
