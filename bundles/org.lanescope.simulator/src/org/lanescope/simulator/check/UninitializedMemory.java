package org.lanescope.simulator.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.CheckKind;
import org.lanescope.isa.Encoding;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.wave.MemoryOperation;

/**
 * Follows undefined values into and out of LDS and global memory. Copying one is no bug, as padding
 * is copied all the time. Using one as an address is, and so is a result in global memory that was
 * computed from one, or that is a whole stretch of undefined LDS.
 */
final class UninitializedMemory {
  /** More undefined bytes in a row than padding has. */
  private static final int LONGER_THAN_PADDING = 32;

  private UninitializedMemory() {}

  /** What comes before the access: the address is used, and the loaded registers are replaced. */
  static Taints.TaintFlow flowOf(Instruction instruction) {
    boolean exchanges =
        instruction.operation().matches("ds_(swizzle|b?permute|gws|append|consume).*");
    int addressParts = instruction.encoding() == Encoding.DS ? 1 : 2;
    List<Operand> address =
        exchanges ? List.of() : instruction.sources().stream().limit(addressParts).toList();
    return (wave, taints) -> {
      long lanes = wave.registers.exec();
      for (Operand part : address) {
        Taint taint = Taint.within(taints.ofDword(part, 0), lanes & wave.launched);
        if (taint != null) {
          taint.report(wave, "an address");
          taints.set(part, lanes, null);
        }
      }
      for (Operand destination : instruction.destinations()) {
        taints.set(destination, lanes, null);
      }
    };
  }

  static void examine(WaveShadow wave, LaneAccess access, Region region) {
    WrittenBytes written = region.written();
    if (access.kind == MemoryOperation.Kind.READ) {
      if (written != null && !areAllDefined(access, region, written)) {
        load(wave, access, region, written);
      }
      return;
    }
    if (written != null) {
      if (access.kind == MemoryOperation.Kind.UPDATE && !access.exchanges) {
        checkUpdate(wave, access, region, written);
      }
      markAll(access, region, written);
    }
    Taints taints = wave.taints;
    Operand data = access.data;
    if (taints != null && data != null && region.isTheUsers()) {
      boolean stretch = isStretchOfLds(access, Taint.within(taints.of(data), access.lanes));
      for (int at = 0; at < access.bytes; at += Integer.BYTES) {
        Taint taint = Taint.within(taints.ofDword(data, at / Integer.BYTES), access.lanes);
        if (taint != null) {
          boolean result = stretch && region.space == AddressSpace.GLOBAL;
          store(
              wave,
              access,
              region,
              result ? new Taint(taint.lanes(), taint.lanes(), taint.origin()) : taint,
              at);
        }
      }
    }
  }

  private static boolean isStretchOfLds(LaneAccess access, @Nullable Taint whole) {
    if (whole == null || whole.origin().region().space != AddressSpace.LOCAL) {
      return false;
    }
    long from = -1;
    long to = -1;
    for (long rest = whole.lanes();
        rest != 0 && to - from < LONGER_THAN_PADDING;
        rest &= rest - 1) {
      long address = access.addresses[Long.numberOfTrailingZeros(rest)];
      from = address == to ? from : address;
      to = address + access.bytes;
    }
    return to - from >= LONGER_THAN_PADDING;
  }

  /** Lanes that follow each other in memory are looked up together. */
  private static boolean areAllDefined(LaneAccess access, Region region, WrittenBytes written) {
    long from = access.firstAddress() - region.start;
    long to = from;
    for (long rest = access.lanes; rest != 0; rest &= rest - 1) {
      long offset = access.addresses[Long.numberOfTrailingZeros(rest)] - region.start;
      if (offset < from || offset > to) {
        if (!written.areAllDefined(from, to)) {
          return false;
        }
        from = offset;
        to = offset;
      }
      to = Math.max(to, offset + access.bytes);
    }
    return written.areAllDefined(from, to);
  }

  private static void markAll(LaneAccess access, Region region, WrittenBytes written) {
    long from = access.firstAddress() - region.start;
    long to = from;
    for (long rest = access.lanes; rest != 0; rest &= rest - 1) {
      long offset = access.addresses[Long.numberOfTrailingZeros(rest)] - region.start;
      if (offset != to) {
        written.mark(from, to);
        from = offset;
      }
      to = offset + access.bytes;
    }
    written.mark(from, to);
  }

  private static void load(
      WaveShadow wave, LaneAccess access, Region region, WrittenBytes written) {
    Operand data = access.data;
    if (data == null) {
      return;
    }
    for (int at = 0; at < access.bytes; at += Integer.BYTES) {
      Taint taint = undefined(wave, access, region, written, at);
      if (taint != null) {
        if (wave.taints == null) {
          wave.taints = new Taints();
        }
        wave.taints.setDword(data, access.dataOffset + at / Integer.BYTES, access.lanes, taint);
      }
    }
  }

  /** The lanes in which no byte is defined of the dword that lies so far into the access. */
  private static @Nullable Taint undefined(
      WaveShadow wave, LaneAccess access, Region region, WrittenBytes written, int at) {
    int bytes = Math.min(access.bytes, Integer.BYTES);
    long[] addresses = new long[access.addresses.length];
    long lanes = 0;
    long computed = 0;
    for (long rest = access.lanes; rest != 0; rest &= rest - 1) {
      int lane = Long.numberOfTrailingZeros(rest);
      addresses[lane] = access.addresses[lane] + at;
      long offset = addresses[lane] - region.start;
      if (!written.isAnyDefined(offset, offset + bytes)) {
        lanes |= 1L << lane;
        computed |= written.isComputed(offset) ? 1L << lane : 0;
      }
    }
    return lanes == 0
        ? null
        : new Taint(
            lanes, computed, new Taint.Origin(wave.site(), region, addresses, lanes, bytes));
  }

  private static void checkUpdate(
      WaveShadow wave, LaneAccess access, Region region, WrittenBytes written) {
    Taint taint =
        areAllDefined(access, region, written) ? null : undefined(wave, access, region, written, 0);
    if (taint != null) {
      long address = access.addresses[wave.firstLane(taint.lanes())];
      Reports.Cell cell = region.cell(address, access.bytes);
      wave.report(
          CheckKind.UNINITIALIZED,
          wave.deed(access.verb(), taint.lanes()),
          null,
          cell,
          () ->
              "an atomic update depends on the undefined value of %s, %s"
                  .formatted(cell, region.locate(address)));
    }
  }

  /** What is reported counts as defined from then on, so that one bug is one finding. */
  private static void store(
      WaveShadow wave, LaneAccess access, Region region, Taint taint, int at) {
    boolean updates = access.kind == MemoryOperation.Kind.UPDATE;
    long reported = region.space == AddressSpace.GLOBAL ? taint.computed() : 0;
    Taint result = updates ? taint : Taint.within(taint, reported);
    if (result != null) {
      result.report(wave, updates ? "an atomic update" : "a result");
    }
    WrittenBytes written = region.followed();
    for (long rest = taint.lanes() & ~Taint.lanesOf(result);
        written != null && rest != 0;
        rest &= rest - 1) {
      long offset = access.addresses[Long.numberOfTrailingZeros(rest)] - region.start + at;
      boolean computed = (taint.computed() & Long.lowestOneBit(rest)) != 0;
      written.spoil(offset, offset + Math.min(access.bytes, Integer.BYTES), computed);
    }
  }
}
