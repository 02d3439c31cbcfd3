package org.lanescope.simulator.check;

import org.lanescope.core.CheckKind;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.MemoryOperation.Kind;

/** Enters one access in a region's log, and reports the first logged one that it races with. */
final class Conflicts {
  private static final int OFFSET_IN_PAGE = AccessLog.PAGE_BYTES - 1;

  private final WaveShadow wave;
  private final LaneAccess access;
  private final Memory memory;
  private final Region region;
  private final AccessLog log;
  private final Stamps stamps;
  private final long firstOfGroup;
  private final int wavesPerGroup;
  private final long barrierTime;
  private boolean reported;

  Conflicts(WaveShadow wave, LaneAccess access, Memory memory, Region region) {
    this.wave = wave;
    this.access = access;
    this.memory = memory;
    this.region = region;
    log =
        region.log(region.mapping == null ? wave.dispatch.ldsBudget : wave.dispatch.regions.budget);
    stamps = wave.dispatch.stamps;
    firstOfGroup = wave.group.firstWave;
    wavesPerGroup = wave.dispatch.wavesPerGroup;
    barrierTime = wave.group.barrierTime;
  }

  void log(long stamp) {
    log(access.addresses, access.lanes, access.bytes, stamp, access.kind != Kind.READ);
  }

  /** No write has come since the barrier, so such a read races with nothing in the log. */
  void logDeferred(DeferredReads.Read read) {
    long[] addresses = wave.dispatch.spareAddresses;
    for (int lane = 0; lane < addresses.length; lane++) {
      addresses[lane] = read.addresses[lane];
    }
    log(addresses, read.lanes, read.bytes, read.stamp, false);
  }

  private void log(long[] addresses, long lanes, int bytes, long stamp, boolean writes) {
    int sizeBits = bytes | Integer.BYTES;
    long previous = -1;
    AccessLog.Page page = null;
    int pageNumber = -1;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Long.numberOfTrailingZeros(rest);
      long offset = addresses[lane] - region.start;
      if (offset == previous) {
        continue;
      }
      previous = offset;
      int cellBits = Integer.numberOfTrailingZeros((int) offset | sizeBits);
      for (long at = offset; at < offset + bytes; at += 1 << page.cellBits) {
        if (page == null || at >> AccessLog.PAGE_BITS != pageNumber || page.cellBits > cellBits) {
          pageNumber = (int) (at >> AccessLog.PAGE_BITS);
          page = log.page(pageNumber, cellBits);
        }
        int cell = ((int) at & OFFSET_IN_PAGE) >> page.cellBits;
        if (writes) {
          write(page, cell, stamp | lane);
        } else {
          read(page, cell, stamp | lane);
        }
      }
    }
  }

  private void read(AccessLog.Page page, int cell, long stamp) {
    if (page.writes.length > 0 && isUnordered(page.writes[cell], stamp)) {
      long write = page.writes[cell];
      if (Stamps.manner(write) == Stamps.PLAIN || Stamps.manner(write) == Stamps.ATOMIC) {
        race(write, true, stamp);
      }
    }
    if (page.reads.length == 0) {
      page.reads = page.newCells();
    }
    long first = page.reads[cell];
    if (!isUnordered(first, stamp)) {
      page.reads[cell] = stamp;
      return;
    }
    if (page.otherReads.length == 0) {
      page.otherReads = page.newCells();
    }
    // A read of another workgroup is worth more, as no barrier will ever order it.
    long second = page.otherReads[cell];
    if (second == 0 || isOfGroup(second) || !isOfGroup(first)) {
      page.otherReads[cell] = stamp;
    }
  }

  private void write(AccessLog.Page page, int cell, long stamp) {
    if (page.writes.length == 0) {
      page.writes = page.newCells();
    }
    long last = page.writes[cell];
    if (isUnordered(last, stamp) && !(Stamps.isAtomic(last) && Stamps.isAtomic(stamp))) {
      if (isAgreed(last, stamp)) {
        page.writes[cell] = stamp & ~Stamps.SWAP | Stamps.AGREED;
        return;
      }
      race(last, true, stamp);
    }
    page.writes[cell] = stamp;
    if (page.reads.length > 0 && Stamps.manner(stamp) != Stamps.SWAP) {
      if (isUnordered(page.reads[cell], stamp)) {
        race(page.reads[cell], false, stamp);
      }
      if (page.otherReads.length > 0 && isUnordered(page.otherReads[cell], stamp)) {
        race(page.otherReads[cell], false, stamp);
      }
    }
  }

  /** Waves that store one and the same value, such as a flag, may do so in any order. */
  private boolean isAgreed(long last, long stamp) {
    return !Stamps.isAtomic(last)
        && access.changesNothing(wave.registers, memory, Stamps.lane(stamp))
        && !wave.dispatch.ordering.orders(last, false, wave);
  }

  /** For an atomic load, which is not logged. */
  void acquireFromStores(long channel) {
    long own = stamps.of(wave.number, 0, 0, Stamps.PLAIN);
    for (long rest = access.lanes; rest != 0; rest &= rest - 1) {
      long write = lastWrite(access.addresses[Long.numberOfTrailingZeros(rest)]);
      if (isUnordered(write, own)
          && !Stamps.isAtomic(write)
          && !wave.dispatch.ordering.orders(write, true, wave)) {
        wave.dispatch.ordering.acquireFromStore(wave, write, channel);
      }
    }
  }

  /** Whether the first lane's cell was last written by an atomic swap. */
  boolean isAtLock() {
    return Stamps.manner(lastWrite(access.firstAddress())) == Stamps.SWAP;
  }

  private long lastWrite(long address) {
    long offset = address - region.start;
    AccessLog.Page page = log.page((int) (offset >> AccessLog.PAGE_BITS), 2);
    return page.writes.length == 0
        ? 0
        : page.writes[((int) offset & OFFSET_IN_PAGE) >> page.cellBits];
  }

  /** Whether there is an earlier access, and it is another wave's with no barrier in between. */
  private boolean isUnordered(long earlier, long stamp) {
    return earlier != 0
        && stamps.wave(earlier ^ stamp) != 0
        && (!isOfGroup(earlier) || stamps.time(earlier) >= barrierTime);
  }

  private boolean isOfGroup(long stamp) {
    return Long.compareUnsigned(stamps.wave(stamp) - firstOfGroup, wavesPerGroup) < 0;
  }

  private void race(long earlier, boolean wrote, long stamp) {
    boolean plainStore = wrote && !Stamps.isAtomic(earlier) && region.mapping != null;
    if (reported || wave.dispatch.ordering.orders(earlier, plainStore, wave)) {
      return;
    }
    reported = true;
    int lane = Stamps.lane(stamp);
    String verb = !wrote ? "read" : Stamps.isAtomic(earlier) ? "atomically written" : "written";
    Site site = wave.dispatch.sites.numbered(Stamps.site(earlier));
    Reports.Cell cell = region.cell(access.addresses[lane], access.bytes);
    wave.report(
        CheckKind.RACE,
        wave.deed(access.verb(), 1L << lane),
        new Deed(verb, stamps.wave(earlier), Stamps.lane(earlier), site),
        cell,
        () ->
            "%s of %s, %s, which %s; %s"
                .formatted(
                    access.noun(),
                    cell,
                    region.locate(cell.address().offset()),
                    (isOfGroup(earlier) ? "another wave has " : "another workgroup has ") + verb,
                    isOfGroup(earlier)
                        ? "no barrier lies between the two"
                        : "no fence and atomic order the two"));
  }
}
