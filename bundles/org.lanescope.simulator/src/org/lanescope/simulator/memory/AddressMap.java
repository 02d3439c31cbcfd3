package org.lanescope.simulator.memory;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Allocation;
import org.lanescope.simulator.device.DeviceException;

/** Places mappings in the global address space, with gaps between them, and finds them again. */
final class AddressMap {
  /** Linux puts programs below this window and libraries above it, so no host pointer is in it. */
  private static final long START = 0x6800_0000_0000L;

  private static final long END = 0x7000_0000_0000L;
  private static final int GRANULE_BITS = 21;
  private static final long GRANULE = 1L << GRANULE_BITS;
  private static final int CACHED_GRANULES = 1024;
  private static final int REMEMBERED_FREES = 1024;

  /** An address that is further than this from every mapping has nothing to do with them. */
  private static final long NEAR = 1L << 36;

  private static final Mapping NOTHING = new Mapping(new Allocation(0, 0, ""), Mapping.Use.RUNTIME);

  private final NavigableMap<Long, Mapping> mappings = new TreeMap<>();
  private final Mapping[] recent = new Mapping[CACHED_GRANULES];
  private final Deque<Allocation> freed = new ArrayDeque<>();
  private long next = START;
  private @Nullable Allocation borrowedInUse;

  AddressMap() {
    Arrays.fill(recent, NOTHING);
  }

  Collection<Mapping> all() {
    return mappings.values();
  }

  /** Addresses are used again only when the window is spent, so that stale pointers fault. */
  Mapping add(long size, String label, Mapping.Use use) {
    long span = (Math.ceilDiv(size, GRANULE) + 1) * GRANULE;
    long base = roomFrom(next, span);
    if (base + span > END) {
      base = roomFrom(START, span);
    }
    if (base + span > END) {
      throw new DeviceException(
          DeviceException.Kind.OUT_OF_MEMORY,
          "The simulated GPU has run out of addresses. Use fewer, larger buffers.");
    }
    next = base + span;
    Mapping mapping = new Mapping(new Allocation(base, size, label), use);
    mappings.put(base, mapping);
    return mapping;
  }

  /** Adds a mapping at an address of the caller's choice. */
  void addAt(Mapping mapping) {
    long address = mapping.allocation().address();
    Map.Entry<Long, Mapping> below = mappings.lowerEntry(mapping.end());
    if (below != null && below.getValue().end() > address) {
      throw new DeviceException(
          DeviceException.Kind.INVALID_ADDRESS,
          "Cannot map 0x%x: it overlaps %s."
              .formatted(address, name(below.getValue().allocation())));
    }
    mappings.put(address, mapping);
  }

  private long roomFrom(long start, long span) {
    long base = start;
    for (Mapping taken : mappings.tailMap(start).values()) {
      if (base + span <= taken.allocation().address()) {
        break;
      }
      base = (Math.ceilDiv(taken.end(), GRANULE) + 1) * GRANULE;
    }
    return base;
  }

  void remove(Mapping mapping) {
    long address = mapping.allocation().address();
    mappings.remove(address);
    long granules = Math.min((mapping.end() - address) / GRANULE + 2, CACHED_GRANULES);
    for (int i = 0; i < granules; i++) {
      recent[slotOf(address + i * GRANULE)] = NOTHING;
    }
    if (mapping.use() == Mapping.Use.BUFFER) {
      freed.addFirst(mapping.allocation());
      if (freed.size() > REMEMBERED_FREES) {
        freed.removeLast();
      }
    }
  }

  /** The mapping that holds the address, or else one that holds nothing. */
  Mapping at(long address) {
    int slot = slotOf(address);
    Mapping cached = recent[slot];
    return cached.holds(address, 1) ? cached : search(address, slot);
  }

  private static int slotOf(long address) {
    return (int) (address >>> GRANULE_BITS) & CACHED_GRANULES - 1;
  }

  private Mapping search(long address, int slot) {
    Map.Entry<Long, Mapping> below = mappings.floorEntry(address);
    if (below == null || !below.getValue().holds(address, 1)) {
      return NOTHING;
    }
    Mapping found = below.getValue();
    if (found.isBorrowed()) {
      borrowedInUse = found.allocation();
    }
    recent[slot] = found;
    return found;
  }

  Optional<Allocation> borrowedInUse() {
    return Optional.ofNullable(borrowedInUse);
  }

  /** Use is noted only when the cache misses, so that it costs accesses nothing. */
  void forgetUse() {
    if (borrowedInUse != null) {
      borrowedInUse = null;
      Arrays.fill(recent, NOTHING);
    }
  }

  Optional<Allocation> freedAt(long address) {
    return freed.stream()
        .filter(gone -> address >= gone.address() && address < gone.address() + gone.size())
        .findFirst();
  }

  /** Says what lies at or near an address that could not be accessed. */
  String surroundings(long address) {
    if (address >= 0 && address < GRANULE) {
      return address == 0 ? "a null pointer" : "probably an offset from a null pointer";
    }
    Optional<Allocation> gone = freedAt(address);
    if (gone.isPresent()) {
      return "in %s, which was freed".formatted(name(gone.get()));
    }
    return mappings.values().stream()
        .filter(mapping -> mapping.use() != Mapping.Use.RUNTIME || mapping.holds(address, 1))
        .map(Mapping::allocation)
        .filter(allocation -> address > START - NEAR && distance(allocation, address) < NEAR)
        .min(Comparator.comparingLong(allocation -> distance(allocation, address)))
        .map(allocation -> relativeTo(allocation, address))
        .orElse("far from every allocation (a host pointer, or one that was never set?)");
  }

  private static long distance(Allocation allocation, long address) {
    long offset = address - allocation.address();
    return offset < 0 ? -offset : Math.max(0, offset - allocation.size());
  }

  private static String relativeTo(Allocation allocation, long address) {
    long offset = address - allocation.address();
    if (offset >= 0 && offset < allocation.size()) {
      return "running over the end of " + name(allocation);
    }
    String side = offset < 0 ? "before the start" : "past the end";
    return "%d bytes %s of %s".formatted(distance(allocation, address), side, name(allocation));
  }

  private static String name(Allocation allocation) {
    return "%s (%d bytes at 0x%x)"
        .formatted(allocation.label(), allocation.size(), allocation.address());
  }
}
