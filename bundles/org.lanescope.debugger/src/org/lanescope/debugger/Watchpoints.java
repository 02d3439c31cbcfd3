package org.lanescope.debugger;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.lanescope.core.Address;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.FaultReporting;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.MemoryAccess;
import org.lanescope.core.MemoryBlock;
import org.lanescope.core.StopReason;
import org.lanescope.core.Watching;
import org.lanescope.core.Wave;
import org.lanescope.debugger.code.LoadedCode;
import org.lanescope.debugger.expression.Format;
import org.lanescope.debugger.expression.ScalarType;
import org.lanescope.debugger.expression.Value;

/**
 * The watchpoints that are set in a target, and the values that they last saw. Hardware watches
 * whole cache lines, so a write counts only if it changed the value.
 */
final class Watchpoints {
  private static final int MAX_BYTES = 4096;
  private static final int MAX_SHOWN_BYTES = 16;

  /** Why a wave that accessed memory should stop, with the values, as a phrase. */
  record Hit(List<Integer> ids, String description) {}

  private record Watched(BreakpointSite.AtMemory site, byte[] value) {}

  private final ControlledTarget target;
  private final Map<Integer, Watched> watched = new HashMap<>();

  Watchpoints(ControlledTarget target) {
    this.target = target;
  }

  void insert(int id, BreakpointSite.AtMemory site) {
    if (!(target instanceof Watching watching)) {
      throw new LanescopeException(
          "This target has no watchpoints: only a real GPU has them. Use a breakpoint.");
    }
    if (site.size() < 1 || site.size() > MAX_BYTES) {
      throw new LanescopeException("A watchpoint covers from 1 to " + MAX_BYTES + " bytes.");
    }
    MemoryBlock block = read(site);
    if (block.shortfall() != null) {
      throw new LanescopeException("Cannot watch " + site + ": " + block.shortfall() + ".");
    }
    if (!watched.containsKey(id)) {
      watching.insertWatchpoint(id, site.address(), site.size(), site.access());
      watched.put(id, new Watched(site, block.bytes()));
    }
  }

  void remove(int id) {
    if (watched.remove(id) != null && target instanceof Watching watching) {
      watching.removeWatchpoint(id);
    }
  }

  /** Takes in what the user has written, which no wave should be blamed for. */
  void refresh() {
    watched.replaceAll((_, old) -> new Watched(old.site(), read(old.site()).bytes()));
  }

  /** Whether {@link #take} would find something. */
  boolean concern(Wave wave) {
    return !relevantTo(wave).isEmpty();
  }

  /** Describes the wave's hit, and remembers the new values. Everything must be held. */
  Hit take(Wave wave, LoadedCode code) {
    List<Integer> relevant = relevantTo(wave);
    // Another wave may have put the old value back before all were held.
    List<Integer> ids = relevant.isEmpty() ? triggeredBy(wave) : relevant;
    return new Hit(
        ids, ids.stream().map(this::take).collect(Collectors.joining("; ")) + culprit(wave, code));
  }

  /** The pc is past the access, and often in another line. Only a precise GPU says how far past. */
  private String culprit(Wave wave, LoadedCode code) {
    boolean exact = target instanceof FaultReporting reporting && reporting.memoryFaultsAreExact();
    return wave.pc()
        .known()
        .filter(_ -> exact)
        .map(pc -> code.placeAt(pc - 1).innermost().line())
        .map(line -> "; accessed at " + line.fileName() + ":" + line.line())
        .orElse("");
  }

  private String take(int id) {
    Watched old = Objects.requireNonNull(watched.get(id));
    byte[] now = read(old.site()).bytes();
    watched.put(id, new Watched(old.site(), now));
    int from = Math.max(0, Arrays.mismatch(old.value(), now)) / MAX_SHOWN_BYTES * MAX_SHOWN_BYTES;
    String name = "watchpoint " + id + ", " + old.site() + (from == 0 ? "" : ", from byte " + from);
    if (old.site().access() == MemoryAccess.READ || Arrays.equals(old.value(), now)) {
      return "%s: it or a neighbour was accessed; value %s"
          .formatted(name, show(old.site(), now, from));
    }
    long rivals =
        target.waves().stream().filter(wave -> triggeredBy(wave).contains(id)).count() - 1;
    return "%s: old value %s, new value %s"
            .formatted(name, show(old.site(), old.value(), from), show(old.site(), now, from))
        + (rivals > 0 ? "; other waves that accessed it or a neighbour: " + rivals : "");
  }

  private List<Integer> relevantTo(Wave wave) {
    return triggeredBy(wave).stream()
        .filter(
            id -> {
              Watched old = Objects.requireNonNull(watched.get(id));
              return old.site().access() != MemoryAccess.WRITE
                  || !Arrays.equals(old.value(), read(old.site()).bytes());
            })
        .toList();
  }

  private List<Integer> triggeredBy(Wave wave) {
    return wave.reasons().contains(StopReason.WATCHPOINT) && target instanceof Watching watching
        ? watching.triggeredWatchpoints(wave.id())
        : List.of();
  }

  private MemoryBlock read(BreakpointSite.AtMemory site) {
    return target.readMemory(null, Address.global(site.address()), site.size());
  }

  private static String show(BreakpointSite.AtMemory site, byte[] bytes, int from) {
    if (bytes.length < site.size()) {
      return "unavailable (the memory has been freed)";
    }
    return Optional.ofNullable(site.type())
        .flatMap(ScalarType::spelled)
        .filter(type -> type.bytes() == bytes.length)
        .map(type -> Format.NATURAL.show(Value.ofBytes(type, bytes, 0)))
        .orElseGet(
            () ->
                HexFormat.ofDelimiter(" ")
                    .formatHex(bytes, from, Math.min(bytes.length, from + MAX_SHOWN_BYTES)));
  }
}
