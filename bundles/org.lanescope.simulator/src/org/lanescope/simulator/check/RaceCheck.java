package org.lanescope.simulator.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.AddressSpace;
import org.lanescope.isa.Instruction;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.vector.Generation;
import org.lanescope.simulator.wave.MemoryOperation.Kind;

/** The race check for one memory instruction: decides what it orders, and has it logged. */
final class RaceCheck {
  private final boolean coherent;
  private final boolean swaps;
  private final boolean returns;
  private final PendingLoads.Counter stores;
  private boolean storesPlainly;

  // The site's number, for the dispatch and the callers that it was last asked for.
  private @Nullable Sites lastSites;
  private List<Long> lastCallers = List.of();
  private int lastSite;

  RaceCheck(Instruction instruction, Generation generation, PendingLoads.Counter stores) {
    this.stores = stores;
    coherent = CachePolicies.isCoherent(instruction, generation);
    swaps = instruction.operation().matches(".*(swap|cmpst|xchg).*");
    returns = !instruction.destinations().isEmpty();
  }

  void examine(WaveShadow wave, LaneAccess access, Memory memory, Region region) {
    if (region.isHostcallBuffer() || wave.group.hasOutrunStamps()) {
      return;
    }
    boolean global = region.space == AddressSpace.GLOBAL;
    if (access.kind == Kind.UPDATE) {
      wave.dispatch.mayHaveLocks |= swaps;
      log(wave, access, memory, region, swaps ? Stamps.SWAP : Stamps.ATOMIC);
      long channels = channelsOf(wave, access, region);
      if (returns) {
        wave.dispatch.ordering.acquire(wave, channels);
      }
      release(wave, channels);
    } else if (access.kind == Kind.READ) {
      if (global && coherent) {
        loadAtomically(wave, access, memory, region);
      } else {
        log(wave, access, memory, region, Stamps.PLAIN);
      }
    } else if (global && isAtomicStore(wave, access, memory, region)) {
      wave.clock.justFenced = false;
      log(wave, access, memory, region, Stamps.ATOMIC);
      release(wave, channelsOf(wave, access, region));
    } else {
      if (global && !storesPlainly && areStoresAwaited(wave)) {
        wave.clock.now = wave.group.tick();
        wave.clock.firstUnawaited = wave.clock.now;
      }
      storesPlainly |= global;
      log(wave, access, memory, region, Stamps.PLAIN);
    }
  }

  /** One may look like a plain store, but for the fence before it or the lock that it opens. */
  private boolean isAtomicStore(WaveShadow wave, LaneAccess access, Memory memory, Region region) {
    return coherent
        || wave.clock.justFenced
        || wave.dispatch.mayHaveLocks
            && region.isTheUsers()
            && new Conflicts(wave, access, memory, region).isAtLock();
  }

  /** After the instruction has been counted. */
  void issued(WaveShadow wave, long ticket) {
    if (storesPlainly) {
      wave.clock.lastStore = ticket;
      storesPlainly = false;
    }
  }

  private boolean areStoresAwaited(WaveShadow wave) {
    return wave.loads.isComplete(stores, wave.clock.lastStore);
  }

  private void release(WaveShadow wave, long channels) {
    wave.dispatch.ordering.release(wave, channels, areStoresAwaited(wave));
  }

  private static void loadAtomically(
      WaveShadow wave, LaneAccess access, Memory memory, Region region) {
    long channels = channelsOf(wave, access, region);
    wave.dispatch.ordering.acquire(wave, channels);
    if (region.isTheUsers()) {
      new Conflicts(wave, access, memory, region).acquireFromStores(Long.lowestOneBit(channels));
    }
  }

  private static long channelsOf(WaveShadow wave, LaneAccess access, Region region) {
    long channels = 0;
    for (long rest = access.lanes; rest != 0; rest &= rest - 1) {
      long address = access.addresses[Long.numberOfTrailingZeros(rest)];
      channels |= Ordering.channelOf(region.space, address, wave);
    }
    return channels;
  }

  private void log(WaveShadow wave, LaneAccess access, Memory memory, Region region, long manner) {
    int site = region.isTheUsers() ? siteNumber(wave) : Sites.NONE;
    if (site == Sites.NONE || wave.group.hasOutrunStamps()) {
      return;
    }
    long stamp = wave.dispatch.stamps.of(wave.number, wave.clock.now, site, manner);
    boolean local = region.space == AddressSpace.LOCAL;
    if (local && access.kind == Kind.READ && wave.group.deferredReads.defer(access, stamp)) {
      return;
    }
    Conflicts conflicts = new Conflicts(wave, access, memory, region);
    if (local) {
      wave.group.deferredReads.end().forEach(conflicts::logDeferred);
    }
    conflicts.log(stamp);
  }

  private int siteNumber(WaveShadow wave) {
    if (wave.dispatch.sites != lastSites || !wave.callers().equals(lastCallers)) {
      lastSites = wave.dispatch.sites;
      lastCallers = wave.callers();
      lastSite = lastSites.numberOf(wave.site());
    }
    return lastSite;
  }
}
