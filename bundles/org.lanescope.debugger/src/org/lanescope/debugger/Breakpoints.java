package org.lanescope.debugger;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.BreakpointOptions;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.CheckKind;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.LanescopeException;
import org.lanescope.debugger.code.LoadedCode;
import org.lanescope.debugger.code.Resolution;
import org.lanescope.debugger.code.SiteResolver;

/** The user's breakpoints, and the traps that stand for them in the target. */
public final class Breakpoints {
  private final DebuggerListener listener;
  private final Checks checks;
  private final Map<Integer, BreakpointEntry> entries = new LinkedHashMap<>();
  private Map<Long, List<BreakpointEntry>> planted = Map.of();
  private @Nullable ControlledTarget target;
  private @Nullable LoadedCode code;
  private @Nullable Watchpoints watchpoints;
  private @Nullable Resolution unreachable;
  private int lastId;
  private boolean sharedWithHost;

  Breakpoints(DebuggerListener listener) {
    this.listener = listener;
    checks = new Checks(listener);
  }

  Checks checks() {
    return checks;
  }

  /** Turns a check on, by a breakpoint that is there already or by a new one. */
  public Breakpoint check(CheckKind kind) {
    return checking(kind).stream()
        .findFirst()
        .map(BreakpointEntry::view)
        .orElseGet(() -> add(new BreakpointSite.AtFinding(kind), false));
  }

  /** The enabled breakpoints of a check. */
  List<BreakpointEntry> checking(CheckKind kind) {
    return entries.values().stream().filter(entry -> entry.checks(kind)).toList();
  }

  public Breakpoint add(BreakpointSite site, boolean temporary) {
    return add(site, BreakpointOptions.of(temporary));
  }

  /** Refuses malformed expressions, and a watchpoint that cannot be set now. */
  public Breakpoint add(BreakpointSite site, BreakpointOptions options) {
    Trigger trigger = Trigger.of(options);
    BreakpointSite placed =
        site instanceof BreakpointSite.AtMemory memory
            ? watchpoints().define(lastId + 1, memory)
            : site;
    return enter(new BreakpointEntry(++lastId, placed, trigger)).view();
  }

  private BreakpointEntry enter(BreakpointEntry entry) {
    entries.put(entry.id, entry);
    resolve(entry);
    replant();
    return entry;
  }

  /** Changes the options of a breakpoint, unless the new ones are malformed. */
  public Breakpoint change(int id, UnaryOperator<BreakpointOptions> change) {
    BreakpointEntry entry =
        entry(id).orElseThrow(() -> new LanescopeException("There is no breakpoint " + id + "."));
    entry.replaceTrigger(Trigger.of(change.apply(entry.trigger.options())));
    return entry.view();
  }

  /** Returns whether there was such a breakpoint. */
  public boolean remove(int id) {
    BreakpointEntry entry = entries.remove(id);
    if (entry != null) {
      if (entry.isWatchpoint()) {
        watchpoints().forget(id);
      }
      replant();
    }
    return entry != null;
  }

  /** Returns whether there is such a breakpoint. */
  public boolean setEnabled(int id, boolean enabled) {
    BreakpointEntry entry = entries.get(id);
    if (entry != null) {
      if (entry.isWatchpoint() && entry.enabled != enabled) {
        watchpoints().setEnabled(id, enabled);
      }
      entry.enabled = enabled;
      replant();
    }
    return entry != null;
  }

  private Watchpoints watchpoints() {
    if (watchpoints == null) {
      throw new LanescopeException(
          "A watchpoint needs a program that runs. Run to a breakpoint first.");
    }
    return watchpoints;
  }

  /** Says that a host debugger has the same breakpoints, so one may well have no GPU code. */
  public void shareWithHost() {
    sharedWithHost = true;
  }

  public List<Breakpoint> all() {
    return usersEntries().stream().map(BreakpointEntry::view).toList();
  }

  private List<BreakpointEntry> usersEntries() {
    return entries.values().stream()
        .filter(entry -> entry.id != BreakpointEntry.DESTINATION)
        .toList();
  }

  /** Where a breakpoint at this site would be now. */
  public Resolution locate(BreakpointSite site) {
    return code == null || code.isEmpty()
        ? BreakpointEntry.NOT_LOADED
        : new SiteResolver(code).resolve(site);
  }

  /** Refuses a site that the loaded code does not have. */
  void setDestination(BreakpointSite site) {
    Resolution found = locate(site);
    if (found.sites().isEmpty() && !found.equals(BreakpointEntry.NOT_LOADED)) {
      throw new LanescopeException(
          Objects.requireNonNullElse(found.remark(), "No GPU code is at " + site + "."));
    }
    enter(
        new BreakpointEntry(
            BreakpointEntry.DESTINATION, site, Trigger.of(BreakpointOptions.PLAIN)));
  }

  /** Deletes the watchpoints on the LDS of workgroups that have ended. */
  void dropEndedWatchpoints() {
    for (int id : watchpoints().ended()) {
      BreakpointEntry entry = Objects.requireNonNull(entries.get(id));
      remove(id);
      entry.enabled = false;
      entry.resolution = Resolution.pending("Its workgroup has ended.");
      listener.notice("Watchpoint " + id + " is deleted, as its workgroup has ended.");
      listener.breakpointChanged(entry.view());
    }
  }

  /** Whether there is a dynamic printf. */
  boolean anyPrints() {
    return entries.values().stream().anyMatch(entry -> entry.trigger.message() != null);
  }

  /** The stopping breakpoints whose conditions or filters are new since the last call. */
  List<BreakpointEntry> takeNarrowed() {
    List<BreakpointEntry> narrowed =
        entries.values().stream()
            .filter(entry -> entry.narrowedAnew && entry.trigger.message() == null)
            .toList();
    narrowed.forEach(entry -> entry.narrowedAnew = false);
    return narrowed;
  }

  Optional<BreakpointEntry> entry(int id) {
    return Optional.ofNullable(entries.get(id));
  }

  /** The enabled breakpoints at an address. */
  List<BreakpointEntry> at(long address) {
    return planted.getOrDefault(address, List.of());
  }

  void attach(ControlledTarget target, LoadedCode code, Watchpoints watchpoints) {
    this.watchpoints = watchpoints;
    this.target = target;
    this.code = code;
    entries.values().forEach(BreakpointEntry::beginRun);
    checks.attach(target, code);
    entries.values().stream().filter(BreakpointEntry::isCheck).forEach(this::resolve);
    replantChecks();
  }

  /** Sites can be located in this code, but breakpoints stay pending for the given reason. */
  void browse(LoadedCode recorded, String reason) {
    code = recorded;
    unreachable = Resolution.pending(reason);
    entries.values().forEach(this::resolve);
  }

  void detach() {
    checks.detach();
    entries.values().removeIf(BreakpointEntry::isWatchpoint);
    entries.remove(BreakpointEntry.DESTINATION);
    watchpoints = null;
    target = null;
    code = null;
    unreachable = null;
    planted = Map.of();
    entries.values().forEach(this::resolve);
  }

  void codeChanged() {
    List<BreakpointEntry> changed = usersEntries().stream().filter(this::resolve).toList();
    entry(BreakpointEntry.DESTINATION).ifPresent(this::resolve);
    // New code may lie where unloaded code and its traps were.
    unplant(Set.copyOf(planted.keySet()));
    planted = Map.of();
    replant();
    changed.forEach(entry -> listener.breakpointChanged(entry.view()));
  }

  /** A sentence on each breakpoint that was pending throughout a run that loaded GPU code. */
  List<String> neverSet() {
    return usersEntries().stream()
        .filter(
            entry -> !sharedWithHost && entry.enabled && !entry.everSet && entry.obstacle != null)
        .map(entry -> "The breakpoint at " + entry.site + " was never set. " + entry.obstacle)
        .toList();
  }

  /** Returns whether the result is new. */
  private boolean resolve(BreakpointEntry entry) {
    if (entry.isWatchpoint()) {
      entry.resolution = new Resolution(List.of(), null);
      return false;
    }
    if (entry.isCheck()) {
      boolean idle = code != null && !checks.areAvailable();
      entry.resolution = new Resolution(List.of(), idle ? "Only the simulator has checks." : null);
      return false;
    }
    Resolution before = entry.resolution;
    entry.resolution = unreachable != null ? unreachable : locate(entry.site);
    entry.everSet |= !entry.resolution.sites().isEmpty();
    // A program unloads its code as it exits, which must not erase the real reason.
    if (!entry.resolution.equals(BreakpointEntry.NOT_LOADED)) {
      entry.obstacle = entry.resolution.remark();
    }
    return !before.equals(entry.resolution);
  }

  private void replantChecks() {
    checks.turnOn(
        Stream.of(CheckKind.values())
            .filter(kind -> !checking(kind).isEmpty())
            .collect(Collectors.toSet()));
  }

  private void replant() {
    if (target == null) {
      return;
    }
    replantChecks();
    Map<Long, List<BreakpointEntry>> wanted = new HashMap<>();
    for (BreakpointEntry entry : entries.values()) {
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
