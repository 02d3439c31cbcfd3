package org.lanescope.debugger;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.Disassembler;
import org.lanescope.core.ExactWatching;
import org.lanescope.core.FaultReporting;
import org.lanescope.core.Focus;
import org.lanescope.core.LaneMask;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ListedInstruction;
import org.lanescope.core.MemoryAccess;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.Reading;
import org.lanescope.core.StopReason;
import org.lanescope.core.Watching;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.expression.Evaluator;
import org.lanescope.debugger.triage.Accessors;

/**
 * The watchpoints that are set in a target. Hardware watches whole cache lines and tells no values,
 * so there a write counts only if the bytes differ from those that were last seen.
 */
final class Watchpoints {
  private final ControlledTarget target;
  private final Inspector inspector;
  private final Map<Integer, Watch> watches = new HashMap<>();

  /**
   * An access of a wave to watched bytes.
   *
   * @param pc an address in the instruction that made it, if that is known
   */
  record Access(
      int id,
      WatchedMemory.Part part,
      boolean changed,
      Reading<LaneMask> lanes,
      @Nullable Long pc) {}

  private static final class Watch {
    final WatchedMemory memory;
    final MemoryAccess access;

    /** For LDS, the waves of its workgroup. */
    final List<WaveId> owners;

    byte[] seen = new byte[0];

    Watch(WatchedMemory memory, MemoryAccess access, List<WaveId> owners) {
      this.memory = memory;
      this.access = access;
      this.owners = owners;
    }
  }

  Watchpoints(ControlledTarget target, Inspector inspector) {
    this.target = target;
    this.inspector = inspector;
  }

  /** Sets a watchpoint, and returns its site under the name that the user will see. */
  BreakpointSite.AtMemory define(int id, BreakpointSite.AtMemory site) {
    Focus scope = site.scope();
    WatchedMemory memory = WatchedMemory.of(site, new Evaluator(inspector, scope));
    requireWatchable(memory.address());
    List<WaveId> owners =
        memory.isInLds() && scope != null
            ? inspector.workgroupOf(inspector.wave(scope.wave())).stream().map(Wave::id).toList()
            : List.of();
    Watch watch = new Watch(memory, site.access(), owners);
    insert(id, watch);
    watches.put(id, watch);
    return new BreakpointSite.AtMemory(memory.name(), 0, site.access(), scope);
  }

  private void requireWatchable(Address address) {
    boolean exact = target instanceof ExactWatching;
    if (address.space() != AddressSpace.GLOBAL
        && !(exact && address.space() == AddressSpace.LOCAL)) {
      throw new LanescopeException(
          "Only global memory%s can be watched%s, and %s is not in it. Use a breakpoint with a condition."
              .formatted(exact ? " or LDS" : "", exact ? "" : " on a GPU", address));
    }
  }

  private void insert(int id, Watch watch) {
    if (!(target instanceof Watching watching)) {
      throw new LanescopeException("This target has no watchpoints. Use a breakpoint.");
    }
    WatchedMemory memory = watch.memory;
    MemoryBlock block = read(watch);
    if (block.shortfall() != null) {
      throw new LanescopeException(
          "Cannot watch " + memory.name() + ": " + block.shortfall() + ".");
    }
    long offset = memory.address().offset();
    if (memory.isInLds() && target instanceof ExactWatching exact) {
      exact.insertLdsWatchpoint(
          id, residentOwner(watch).orElseThrow(), offset, memory.size(), watch.access);
    } else {
      watching.insertWatchpoint(id, offset, memory.size(), watch.access);
    }
    watch.seen = block.bytes();
  }

  void setEnabled(int id, boolean enabled) {
    if (enabled) {
      insert(id, Objects.requireNonNull(watches.get(id)));
    } else if (target instanceof Watching watching) {
      watching.removeWatchpoint(id);
    }
  }

  void forget(int id) {
    setEnabled(id, false);
    watches.remove(id);
  }

  /** The ids of those on the LDS of a workgroup that has ended. */
  List<Integer> ended() {
    return watches.entrySet().stream()
        .filter(each -> each.getValue().memory.isInLds())
        .filter(each -> residentOwner(each.getValue()).isEmpty())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Takes in what the user has written, which no wave should be blamed for. */
  void refresh() {
    watches.values().forEach(watch -> watch.seen = read(watch).bytes());
  }

  /** Takes in what a wave has written, once that is dealt with. */
  void remember(Wave wave) {
    triggeredBy(wave).stream()
        .map(id -> Objects.requireNonNull(watches.get(id)))
        .forEach(watch -> watch.seen = read(watch).bytes());
  }

  /** How many other waves have stopped for the same watchpoint. */
  long rivalsOf(Wave wave, int id) {
    return target.waves().stream()
        .filter(other -> !other.id().equals(wave.id()))
        .filter(other -> other.reasons().contains(StopReason.WATCHPOINT))
        .filter(other -> triggeredBy(other).contains(id))
        .count();
  }

  /** What a wave that stopped for a watchpoint has done. */
  List<Access> accessesOf(Wave wave) {
    if (target instanceof ExactWatching exact) {
      return exact.watchedAccesses(wave.id()).stream()
          .flatMap(access -> exactly(wave, access).stream())
          .toList();
    }
    return triggeredBy(wave).stream().flatMap(id -> inferred(wave, id).stream()).toList();
  }

  private Optional<Access> exactly(Wave wave, ExactWatching.Access seen) {
    return Optional.ofNullable(watches.get(seen.id()))
        .filter(watch -> !watch.memory.isInLds() || watch.owners.contains(wave.id()))
        .map(
            watch ->
                new Access(
                    seen.id(),
                    watch.memory.partOf(seen.before(), seen.after(), seen.offset()),
                    !Arrays.equals(seen.before(), seen.after()),
                    Reading.of(seen.lanes()),
                    seen.pc()));
  }

  private Optional<Access> inferred(Wave wave, int id) {
    Watch watch = Objects.requireNonNull(watches.get(id));
    byte[] now = read(watch).bytes();
    boolean changed = watch.access != MemoryAccess.READ && !Arrays.equals(watch.seen, now);
    if (watch.access == MemoryAccess.WRITE && !changed) {
      return Optional.empty();
    }
    ListedInstruction culprit = lastInstructionOf(wave).orElse(null);
    WatchedMemory memory = watch.memory;
    Reading<LaneMask> lanes =
        culprit == null
            ? Reading.unavailable("the wave has run on, as precise-memory is off")
            : Accessors.of(target, wave, culprit.text(), memory.address().offset(), memory.size());
    if (lanes.known().filter(LaneMask::isEmpty).isPresent()) {
      return Optional.empty();
    }
    return Optional.of(
        new Access(
            id,
            memory.partOf(changed ? watch.seen : now, now, -1),
            changed,
            lanes,
            culprit == null ? null : culprit.address()));
  }

  /** The pc is past the access. Only a precise GPU says how far past. */
  private Optional<ListedInstruction> lastInstructionOf(Wave wave) {
    return wave.pc()
        .known()
        .filter(_ -> target instanceof FaultReporting faults && faults.memoryFaultsAreExact())
        .map(pc -> inspector.code().disassemble(pc - Disassembler.MAX_INSTRUCTION_BYTES, pc))
        .filter(listing -> !listing.isEmpty())
        .map(List::getLast);
  }

  private List<Integer> triggeredBy(Wave wave) {
    return target instanceof Watching watching
        ? watching.triggeredWatchpoints(wave.id()).stream().filter(watches::containsKey).toList()
        : List.of();
  }

  private Optional<WaveId> residentOwner(Watch watch) {
    return watch.owners.stream().filter(id -> target.wave(id).isPresent()).findFirst();
  }

  private MemoryBlock read(Watch watch) {
    WaveLane scope = residentOwner(watch).map(wave -> new WaveLane(wave, 0)).orElse(null);
    return target.readMemory(scope, watch.memory.address(), watch.memory.size());
  }
}
