package org.lanescope.debugger;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.DispatchId;
import org.lanescope.core.LaneMask;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Wave;
import org.lanescope.core.WavePosition;
import org.lanescope.debugger.code.LoadedCode;
import org.lanescope.debugger.code.Resolution;
import org.lanescope.debugger.code.SiteResolver;

/** The user's breakpoints, and the traps that stand for them in the target. */
public final class Breakpoints {
  private static final Resolution NOT_LOADED =
      Resolution.pending("It is pending until the program loads its GPU code.");

  private static final Resolution WATCHING = new Resolution(List.of(), null);

  private final DebuggerListener listener;
  private final Map<Integer, Entry> entries = new LinkedHashMap<>();
  private Map<Long, List<Entry>> planted = Map.of();
  private @Nullable ControlledTarget target;
  private @Nullable LoadedCode code;
  private @Nullable Watchpoints watchpoints;
  private @Nullable Resolution unreachable;
  private int lastId;

  /** Why a wave that reached a trap should stop: the breakpoints there that apply to it. */
  record Hit(List<Integer> ids, boolean atKernelEntry, int hiddenFrames) {}

  private static final class Entry {
    final int id;
    final BreakpointSite site;
    final boolean temporary;
    final Set<DispatchId> enteredDispatches = new HashSet<>();
    Resolution resolution = NOT_LOADED;
    boolean enabled = true;
    boolean everSet;
    @Nullable String obstacle;
    int hits;

    Entry(int id, BreakpointSite site, boolean temporary) {
      this.id = id;
      this.site = site;
      this.temporary = temporary;
    }

    boolean appliesTo(Wave wave) {
      return switch (site) {
        case BreakpointSite.AtAddress _ -> true;
        case BreakpointSite.AtKernelEntry _ ->
            dispatchOf(wave).map(dispatch -> !enteredDispatches.contains(dispatch)).orElse(true);
        // A wave also passes through branches that none of its lanes takes.
        default -> !wave.exec().known().map(LaneMask::isEmpty).orElse(false);
      };
    }

    Breakpoint view() {
      return new Breakpoint(
          id,
          site,
          temporary,
          enabled,
          resolution.sites().stream().map(Resolution.Site::location).toList(),
          resolution.remark(),
          hits);
    }
  }

  Breakpoints(DebuggerListener listener) {
    this.listener = listener;
  }

  public Breakpoint add(BreakpointSite site, boolean temporary) {
    watch(lastId + 1, site, true);
    Entry entry = new Entry(++lastId, site, temporary);
    entries.put(entry.id, entry);
    resolve(entry);
    replant();
    return entry.view();
  }

  /** Returns whether there was such a breakpoint. */
  public boolean remove(int id) {
    boolean existed = setEnabled(id, false);
    entries.remove(id);
    return existed;
  }

  /** Returns whether there is such a breakpoint. */
  public boolean setEnabled(int id, boolean enabled) {
    Entry entry = entries.get(id);
    if (entry != null) {
      watch(id, entry.site, enabled);
      entry.enabled = enabled;
      replant();
    }
    return entry != null;
  }

  private void watch(int id, BreakpointSite site, boolean on) {
    if (!(site instanceof BreakpointSite.AtMemory memory)) {
      return;
    }
    if (watchpoints == null) {
      throw new LanescopeException(
          "A watchpoint needs a program that runs. Run to a breakpoint first.");
    }
    if (on) {
      watchpoints.insert(id, memory);
    } else {
      watchpoints.remove(id);
    }
  }

  public List<Breakpoint> all() {
    return entries.values().stream().map(Entry::view).toList();
  }

  /** Where a breakpoint at this site would be now. */
  public Resolution locate(BreakpointSite site) {
    return code == null || code.isEmpty() ? NOT_LOADED : new SiteResolver(code).resolve(site);
  }

  void attach(ControlledTarget target, LoadedCode code, Watchpoints watchpoints) {
    this.watchpoints = watchpoints;
    this.target = target;
    this.code = code;
    for (Entry entry : entries.values()) {
      entry.enteredDispatches.clear();
      entry.everSet = false;
      entry.obstacle = null;
      entry.hits = 0;
    }
  }

  /** Sites can be located in this code, but breakpoints stay pending for the given reason. */
  void browse(LoadedCode recorded, String reason) {
    code = recorded;
    unreachable = Resolution.pending(reason);
    entries.values().forEach(this::resolve);
  }

  void detach() {
    entries.values().removeIf(entry -> entry.site instanceof BreakpointSite.AtMemory);
    watchpoints = null;
    target = null;
    code = null;
    unreachable = null;
    planted = Map.of();
    entries.values().forEach(this::resolve);
  }

  void codeChanged() {
    List<Entry> changed = entries.values().stream().filter(this::resolve).toList();
    // New code may lie where unloaded code and its traps were.
    unplant(Set.copyOf(planted.keySet()));
    planted = Map.of();
    replant();
    changed.forEach(entry -> listener.breakpointChanged(entry.view()));
  }

  /** A sentence on each breakpoint that was pending throughout a run that loaded GPU code. */
  List<String> neverSet() {
    return entries.values().stream()
        .filter(entry -> entry.enabled && !entry.everSet && entry.obstacle != null)
        .map(entry -> "The breakpoint at " + entry.site + " was never set. " + entry.obstacle)
        .toList();
  }

  /** The breakpoints at the wave's pc that apply to it, without counting the hit. */
  Optional<Hit> hitBy(Wave wave) {
    long pc = wave.pc().known().orElse(0L);
    List<Entry> here = planted.get(pc);
    if (here == null) {
      return Optional.empty();
    }
    List<Entry> applying = here.stream().filter(entry -> entry.appliesTo(wave)).toList();
    if (applying.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Hit(
            applying.stream().map(entry -> entry.id).toList(),
            applying.stream().allMatch(entry -> entry.site instanceof BreakpointSite.AtKernelEntry),
            applying.stream()
                .mapToInt(entry -> entry.resolution.hiddenFramesAt(pc))
                .min()
                .orElse(0)));
  }

  /** Counts a hit that is being reported, and removes the temporary breakpoints in it. */
  void count(List<Integer> ids, Wave wave) {
    for (int id : ids) {
      Entry entry = Objects.requireNonNull(entries.get(id));
      entry.hits++;
      if (entry.site instanceof BreakpointSite.AtKernelEntry) {
        dispatchOf(wave).ifPresent(entry.enteredDispatches::add);
      }
      if (entry.temporary) {
        remove(id);
      }
    }
  }

  private static Optional<DispatchId> dispatchOf(Wave wave) {
    return wave.position().known().map(WavePosition::dispatch);
  }

  /** Returns whether the result is new. */
  private boolean resolve(Entry entry) {
    if (entry.site instanceof BreakpointSite.AtMemory) {
      entry.resolution = WATCHING;
      return false;
    }
    Resolution before = entry.resolution;
    entry.resolution = unreachable != null ? unreachable : locate(entry.site);
    entry.everSet |= !entry.resolution.sites().isEmpty();
    // A program unloads its code as it exits, which must not erase the real reason.
    if (!entry.resolution.equals(NOT_LOADED)) {
      entry.obstacle = entry.resolution.remark();
    }
    return !before.equals(entry.resolution);
  }

  private void replant() {
    if (target == null) {
      return;
    }
    Map<Long, List<Entry>> wanted = new HashMap<>();
    for (Entry entry : entries.values()) {
      if (entry.enabled) {
        for (Resolution.Site site : entry.resolution.sites()) {
          wanted.computeIfAbsent(site.location().address(), _ -> new ArrayList<>()).add(entry);
        }
      }
    }
    for (long address : wanted.keySet()) {
      if (!planted.containsKey(address)) {
        target.insertBreakpoint(address);
      }
    }
    unplant(planted.keySet().stream().filter(address -> !wanted.containsKey(address)).toList());
    planted = wanted;
  }

  private void unplant(Collection<Long> addresses) {
    if (target != null) {
      addresses.forEach(target::removeBreakpoint);
    }
  }
}
