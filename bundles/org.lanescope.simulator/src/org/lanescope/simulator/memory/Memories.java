package org.lanescope.simulator.memory;

/** The three memories that a wave can reach. */
public record Memories(GlobalMemory global, LocalMemory lds, PrivateMemory scratch) {
  /** The memory that a flat address leads to. */
  public Memory at(long flatAddress) {
    long base = Apertures.baseOf(flatAddress);
    if (base == Apertures.PRIVATE_BASE) {
      return scratch;
    }
    return base == Apertures.SHARED_BASE ? lds : global;
  }
}
