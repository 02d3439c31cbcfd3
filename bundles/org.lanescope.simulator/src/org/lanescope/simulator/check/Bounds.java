package org.lanescope.simulator.check;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Allocation;
import org.lanescope.core.CheckKind;
import org.lanescope.core.Wording;
import org.lanescope.simulator.launch.LaunchRequest;
import org.lanescope.simulator.memory.Mapping;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.vector.Generation;

/** The out-of-bounds and use-after-free checks. */
final class Bounds {
  private static final int STACK_POINTER = 32;

  private Bounds() {}

  /**
   * Reports the lowest of the lanes, if there are any, whose accesses leave their memory.
   *
   * @param region the one in whose pages the lowest lane is
   */
  static void report(
      WaveShadow wave, LaneAccess access, long lanes, Memory memory, @Nullable Region region) {
    if (lanes == 0) {
      return;
    }
    long address = access.addresses[Long.numberOfTrailingZeros(lanes)];
    wave.faults |= memory.misses(access.addresses, lanes, access.bytes) != 0;
    Allocation freed =
        region == null ? wave.registers.memories().global().freedAt(address).orElse(null) : null;
    if (freed != null) {
      report(
          wave,
          CheckKind.USE_AFTER_FREE,
          access,
          lanes,
          memory,
          () ->
              "%s into %s, which was freed"
                  .formatted(
                      Wording.count(address - freed.address(), "byte"), Region.describe(freed)));
    } else if (region == null) {
      report(
          wave,
          CheckKind.OUT_OF_BOUNDS,
          access,
          lanes,
          memory,
          () -> wave.registers.memories().global().surroundings(address));
    } else {
      report(
          wave,
          CheckKind.OUT_OF_BOUNDS,
          access,
          lanes,
          memory,
          () -> distance(memory, address - region.start, access.bytes, region.size) + region);
    }
  }

  /** Reports the first lane that is past the end of a device variable, and says if there is one. */
  static boolean reportVariable(
      WaveShadow wave, LaneAccess access, long lanes, Memory memory, Region region) {
    if (region.mapping == null
        || region.mapping.use() != Mapping.Use.CODE
        || !wave.dispatch.variables().areIn(region)) {
      return false;
    }
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      long address = access.addresses[Long.numberOfTrailingZeros(rest)];
      Allocation variable = wave.dispatch.variables().before(address);
      if (variable != null
          && memory.holds(address, access.bytes)
          && address + access.bytes > variable.address() + variable.size()) {
        report(
            wave,
            CheckKind.OUT_OF_BOUNDS,
            access,
            rest,
            memory,
            () ->
                distance(memory, address - variable.address(), access.bytes, variable.size())
                    + Region.describe(variable));
        return true;
      }
    }
    return false;
  }

  /**
   * Private memory ends with the kernel's fixed size, or with its stack if that can grow.
   *
   * @param throughPointer whether the address is a pointer of the program, and not the compiler's
   */
  static void checkPrivate(
      WaveShadow wave, LaneAccess access, long lanes, Memory memory, boolean throughPointer) {
    LaunchRequest request = wave.dispatch.launch.request();
    long fixed = request.kernel().descriptor().privateSegmentSize();
    if (access.lanesOutside(lanes, 0, fixed) == 0) {
      return;
    }
    long end = request.privateBytes();
    if (!request.kernel().usesDynamicStack()) {
      end = fixed;
    } else if (throughPointer && wave.callers().isEmpty()) {
      end = Math.min(end, Math.max(fixed, stackPointer(wave)));
    }
    long size = end;
    long outside = access.lanesOutside(lanes, 0, size);
    if (outside != 0) {
      long address = access.addresses[Long.numberOfTrailingZeros(outside)];
      wave.faults |= memory.misses(access.addresses, outside, access.bytes) != 0;
      report(
          wave,
          CheckKind.OUT_OF_BOUNDS,
          access,
          outside,
          memory,
          () ->
              distance(memory, address, access.bytes, size)
                  + "the lane's %s of private memory".formatted(Wording.count(size, "byte")));
    }
  }

  /** Without architected scratch, the register counts the bytes of all lanes together. */
  private static long stackPointer(WaveShadow wave) {
    Generation generation = wave.dispatch.generation;
    boolean interleaved = generation == Generation.CDNA2 || generation == Generation.RDNA2;
    return wave.registers.scalar(STACK_POINTER) / (interleaved ? wave.registers.size() : 1);
  }

  /** Compilers widen a scalar load to a whole dword, and three dwords to four. */
  static boolean mayBeWidened(LaneAccess access, long lane, @Nullable Region region) {
    if (region == null) {
      return false;
    }
    long left = region.start + region.size - access.addresses[Long.numberOfTrailingZeros(lane)];
    return left > 0
        && (access.bytes == Integer.BYTES
            || access.bytes > 2 * Integer.BYTES && left > access.bytes / 2);
  }

  /** An offset into LDS or private memory has 32 bits, so one before the start has wrapped. */
  private static String distance(Memory memory, long offset, int bytes, long size) {
    long signed = memory.space() == AddressSpace.GLOBAL ? offset : (int) offset;
    if (signed < 0) {
      return Wording.count(-signed, "byte") + " before the start of ";
    }
    return signed < size
        ? "running " + Wording.count(signed + bytes - size, "byte") + " over the end of "
        : Wording.count(signed - size, "byte") + " past the end of ";
  }

  private static void report(
      WaveShadow wave,
      CheckKind kind,
      LaneAccess access,
      long lanes,
      Memory memory,
      Supplier<String> place) {
    if (wave.dispatch.checks(kind)) {
      Address address =
          new Address(memory.space(), access.addresses[Long.numberOfTrailingZeros(lanes)]);
      Reports.Cell cell = new Reports.Cell(address, access.bytes);
      wave.report(
          kind,
          wave.deed(access.verb(), lanes),
          null,
          cell,
          () -> "%s of %s, %s".formatted(access.noun(), cell, place.get()));
    }
  }
}
