package org.lanescope.simulator.memory;

import org.lanescope.core.AddressSpace;

/** The three memories that a wave can reach, and the barrier that it shares with its grid. */
public record Memories(
    GlobalMemory global, LocalMemory lds, PrivateMemory scratch, GridBarrier gridBarrier) {
  /** For a wave that belongs to no grid. */
  public Memories(GlobalMemory global, LocalMemory lds, PrivateMemory scratch) {
    this(global, lds, scratch, new GridBarrier());
  }

  /** The memory that an address of the space leads to. */
  public Memory at(AddressSpace space, long address) {
    if (space == AddressSpace.GENERIC) {
      return behind(address);
    }
    return space == AddressSpace.GLOBAL ? global : space == AddressSpace.LOCAL ? lds : scratch;
  }

  /** What an address of the space is in the memory that it leads to. */
  public static long offset(AddressSpace space, long address) {
    return space == AddressSpace.GENERIC ? Apertures.offsetOf(address) : address;
  }

  private Memory behind(long flatAddress) {
    long base = Apertures.baseOf(flatAddress);
    if (base == Apertures.PRIVATE_BASE) {
      return scratch;
    }
    return base == Apertures.SHARED_BASE ? lds : global;
  }
}
