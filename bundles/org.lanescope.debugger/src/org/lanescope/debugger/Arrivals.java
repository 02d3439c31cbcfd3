package org.lanescope.debugger;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Finding;
import org.lanescope.core.Focus;
import org.lanescope.core.LaneMask;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.StopReason;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WorkItem;
import org.lanescope.debugger.expression.Evaluator;

/**
 * Decides what it means that a wave has come to a breakpoint, or has made a watched access. To
 * {@link #examine} changes nothing; to {@link #accept} counts and prints, once for each arrival.
 */
final class Arrivals {
  private final Inspector inspector;
  private final Breakpoints breakpoints;
  private final Watchpoints watchpoints;
  private final DebuggerListener listener;
  private final Map<WaveId, List<BreakpointEntry>> retests = new HashMap<>();
  private @Nullable WorkItem awaited;

  Arrivals(
      Inspector inspector,
      Breakpoints breakpoints,
      Watchpoints watchpoints,
      DebuggerListener listener) {
    this.inspector = inspector;
    this.breakpoints = breakpoints;
    this.watchpoints = watchpoints;
    this.listener = listener;
  }

  /** Makes one work-item the destination, on the way to which no other breakpoint stops. */
  void await(@Nullable WorkItem item) {
    awaited = item;
  }

  @Nullable WorkItem awaited() {
    return awaited;
  }

  static boolean stop(List<Hit> hits) {
    return hits.stream().anyMatch(Hit::stops);
  }

  /** The hits behind the reasons for which a wave has stopped. */
  List<Hit> examine(Wave wave) {
    if (wave.reasons().contains(StopReason.WATCHPOINT)) {
      return awaited == null ? watched(wave) : List.of();
    }
    if (isAtFinding(wave)) {
      return found(wave);
    }
    List<Hit> hits = wave.reasons().contains(StopReason.BREAKPOINT) ? atPc(wave) : List.of();
    List<BreakpointEntry> only = retests.get(wave.id());
    return only == null ? hits : hits.stream().filter(hit -> only.contains(hit.entry())).toList();
  }

  /** Makes an arrival that has been accepted count once more, for these breakpoints only. */
  void retest(WaveId wave, List<BreakpointEntry> entries) {
    retests.put(wave, entries);
  }

  /** For a wave that leaves its place. */
  void forget(WaveId wave) {
    retests.remove(wave);
    inspector.stacks().forgetCalls(wave);
  }

  void forgetAll() {
    retests.clear();
    inspector.stacks().forgetSteps();
  }

  /** The breakpoints at the wave's pc, however it came there. */
  List<Hit> atPc(Wave wave) {
    long pc = wave.pc().known().orElse(0L);
    List<Hit> hits = new ArrayList<>();
    for (BreakpointEntry entry : breakpoints.at(pc)) {
      if (entry.id == BreakpointEntry.DESTINATION && awaited != null) {
        new WorkItems(inspector)
            .laneOf(awaited, wave)
            .ifPresent(
                lane ->
                    hits.add(new Hit(entry, new LaneMask(1L << lane, wave.size()), null, null)));
      } else if (entry.appliesTo(wave) && (awaited == null || entry.trigger.message() != null)) {
        showFrameOf(entry, wave);
        test(entry, wave, activeLanes(wave), null).ifPresent(hits::add);
      }
    }
    return hits;
  }

  /** Whether the wave has stopped for a check, and not for a breakpoint in the code. */
  boolean isAtFinding(Wave wave) {
    return wave.reasons().contains(StopReason.BREAKPOINT) && breakpoints.checks().holds(wave);
  }

  private List<Hit> found(Wave wave) {
    List<Hit> hits = new ArrayList<>();
    for (Finding finding : breakpoints.checks().newAt(wave)) {
      LaneMask lane = new LaneMask(1L << finding.act().lane(), wave.size());
      for (BreakpointEntry entry : breakpoints.checking(finding.kind())) {
        test(entry, wave, lane, null).ifPresent(hits::add);
      }
    }
    return hits;
  }

  private List<Hit> watched(Wave wave) {
    List<Hit> hits = new ArrayList<>();
    for (Watchpoints.Access access : watchpoints.accessesOf(wave)) {
      LaneMask lanes = access.lanes().known().orElse(activeLanes(wave));
      breakpoints
          .entry(access.id())
          .flatMap(entry -> test(entry, wave, lanes, access))
          .ifPresent(hits::add);
    }
    return hits;
  }

  private Optional<Hit> test(
      BreakpointEntry entry, Wave wave, LaneMask lanes, Watchpoints.@Nullable Access access) {
    try {
      LaneMask selected = entry.trigger.select(inspector, wave, lanes);
      return selected.isEmpty() && !entry.trigger.isUnconditional()
          ? Optional.empty()
          : Optional.of(new Hit(entry, selected, null, access));
    } catch (LanescopeException e) {
      return Optional.of(new Hit(entry, lanes, Phrases.of(e), access));
    }
  }

  static LaneMask activeLanes(Wave wave) {
    return wave.exec().known().orElse(LaneMask.first(wave.size(), wave.size()));
  }

  /** Expressions name the variables of the function that the breakpoint was set in. */
  private void showFrameOf(BreakpointEntry entry, Wave wave) {
    if (!entry.isWatchpoint() && !entry.isCheck()) {
      long pc = wave.pc().require("The pc");
      inspector.stacks().hideFrames(wave, entry.resolution.hiddenFramesAt(pc));
    }
  }

  /** Counts the hits, prints for them, and returns those that stop the wave. */
  List<Hit> accept(Wave wave, List<Hit> hits) {
    List<Hit> stopping = hits.isEmpty() ? hits : hits.stream().filter(Hit::stops).toList();
    if (wave.reasons().contains(StopReason.WATCHPOINT)) {
      watchpoints.remember(wave);
    }
    for (Hit hit : hits) {
      BreakpointEntry entry = hit.entry();
      entry.countHit(wave);
      PrintfMessage message = entry.trigger.message();
      if (hit.failure() == null && entry.trigger.options().ignoreCount() > 0) {
        entry.trigger = entry.trigger.afterIgnoring();
      } else if (hit.failure() == null && message != null) {
        print(message, hit, wave);
      }
    }
    return stopping;
  }

  /** Accepts only the hits that would not stop the wave. */
  void pass(Wave wave, List<Hit> hits) {
    accept(wave, hits.stream().filter(hit -> !hit.stops()).toList());
  }

  private void print(PrintfMessage message, Hit hit, Wave wave) {
    showFrameOf(hit.entry(), wave);
    listener.printed(
        hit.lanes()
            .lanes()
            .mapToObj(lane -> message.show(new Evaluator(inspector, new Focus(wave.id(), lane, 0))))
            .collect(Collectors.joining()));
    if (hit.entry().trigger.options().temporary()) {
      breakpoints.remove(hit.entry().id);
    }
  }
}
