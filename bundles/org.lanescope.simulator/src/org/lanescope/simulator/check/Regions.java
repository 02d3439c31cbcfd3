package org.lanescope.simulator.check;

import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.memory.Mapping;

/** The shadows of global memory, which outlast a dispatch. */
final class Regions {
  /** The logs of accesses may take a third of Java's heap. Past that they start again. */
  private static final long LOG_BYTES = Runtime.getRuntime().maxMemory() / 3;

  final AccessLog.Budget budget = new AccessLog.Budget();
  private final GlobalMemory memory;
  private final Map<Mapping, Region> regions = new IdentityHashMap<>();

  Regions(GlobalMemory memory) {
    this.memory = memory;
  }

  /** The region whose pages hold the address. */
  @Nullable Region at(long address) {
    Mapping mapping = memory.mappingAt(address).orElse(null);
    if (mapping == null) {
      return null;
    }
    if (budget.bytes > LOG_BYTES) {
      regions.values().forEach(Region::dropLog);
      budget.bytes = 0;
    }
    return regions.computeIfAbsent(mapping, found -> Region.of(found, false));
  }

  void addUnwritten(Mapping mapping) {
    regions.put(mapping, Region.of(mapping, true));
  }

  void markWritten(long address, long bytes) {
    memory
        .mappingAt(address)
        .map(regions::get)
        .ifPresent(region -> region.markWritten(address, bytes));
  }

  void remove(Mapping mapping) {
    regions.remove(mapping);
  }

  void clear() {
    regions.clear();
  }

  /** Dispatches run one after the other, so no access races with one of an earlier dispatch. */
  void beginDispatch() {
    budget.dispatch++;
    regions.values().removeIf(region -> !region.isTheUsers());
  }
}
