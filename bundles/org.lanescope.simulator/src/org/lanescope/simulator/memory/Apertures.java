package org.lanescope.simulator.memory;

/** The windows of the flat address space that lead to LDS and to private memory, as on Linux. */
public final class Apertures {
  public static final long SHARED_BASE = 1L << 48;
  public static final long PRIVATE_BASE = 2L << 48;
  public static final long LAST_OFFSET = 0xffff_ffffL;

  private Apertures() {}

  /** The start of the 4 GiB that hold a flat address. */
  public static long baseOf(long address) {
    return address & ~LAST_OFFSET;
  }

  /** What a flat address is in the memory that it leads to. */
  public static long offsetOf(long address) {
    long base = baseOf(address);
    return base == SHARED_BASE || base == PRIVATE_BASE ? address - base : address;
  }
}
