package org.lanescope.simulator.check;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Allocation;
import org.lanescope.core.Wording;
import org.lanescope.simulator.launch.Hostcalls;
import org.lanescope.simulator.memory.Mapping;

/** The shadow of a mapping of global memory, or of a workgroup's LDS. */
final class Region {
  final AddressSpace space;
  final long start;
  final long size;

  /** Null for LDS. */
  final @Nullable Mapping mapping;

  /** Null once all is written, and for memory that is not followed. */
  private @Nullable WrittenBytes written;

  private @Nullable AccessLog log;

  private Region(
      AddressSpace space, long start, long size, @Nullable Mapping mapping, boolean unwritten) {
    this.space = space;
    this.start = start;
    this.size = size;
    this.mapping = mapping;
    written = unwritten ? new WrittenBytes(size) : null;
  }

  static Region ofLds(int size, boolean unwritten) {
    return new Region(AddressSpace.LOCAL, 0, size, null, unwritten);
  }

  static Region of(Mapping mapping, boolean unwritten) {
    Allocation allocation = mapping.allocation();
    return new Region(
        AddressSpace.GLOBAL, allocation.address(), allocation.size(), mapping, unwritten);
  }

  /** Whether it is the program's own memory, and not one that the device libraries manage. */
  boolean isTheUsers() {
    return mapping == null
        || mapping.use() != Mapping.Use.RUNTIME
            && !mapping.allocation().label().equals(Hostcalls.HEAP_LABEL);
  }

  /** Whether its atomics only serve {@code printf}, and so order nothing for the program. */
  boolean isHostcallBuffer() {
    return mapping != null && mapping.allocation().label().equals(Hostcalls.LABEL);
  }

  /** What is written, or null if everything is. */
  @Nullable WrittenBytes written() {
    return written == null || written.isComplete() ? null : written;
  }

  /** The same, to mark bytes in as unwritten again. Null if this memory is not followed. */
  @Nullable WrittenBytes followed() {
    return written;
  }

  void markWritten(long address, long bytes) {
    long offset = address - start;
    if (written != null && offset >= 0 && offset < size) {
      written.mark(offset, Math.min(size, offset + bytes));
    }
  }

  AccessLog log(AccessLog.Budget budget) {
    if (log == null) {
      log = new AccessLog(size, budget);
    }
    return log;
  }

  void dropLog() {
    log = null;
  }

  Reports.Cell cell(long address, int bytes) {
    return new Reports.Cell(new Address(space, address), bytes);
  }

  /** Such as "in LDS", or "12 bytes into hipMalloc #1". */
  String locate(long address) {
    return mapping == null
        ? "in LDS"
        : Wording.count(address - start, "byte") + " into " + mapping.allocation().label();
  }

  @Override
  public String toString() {
    return mapping == null
        ? "the workgroup's %s of LDS".formatted(Wording.count(size, "byte"))
        : describe(mapping.allocation());
  }

  static String describe(Allocation allocation) {
    return "%s (%s at 0x%x)"
        .formatted(
            allocation.label(), Wording.count(allocation.size(), "byte"), allocation.address());
  }
}
