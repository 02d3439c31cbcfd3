package org.lanescope.simulator.access;

import org.lanescope.core.StopReason;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.MemoryOperation;
import org.lanescope.simulator.wave.WaveFault;
import org.lanescope.simulator.wave.Wavefront;

/** What an instruction does at each lane's address. */
sealed interface Transfer permits Move, Atomic, LdsLoad {
  /** How many bytes each lane accesses. */
  int bytes();

  /** Such as "read", for messages. */
  String noun();

  /** Does it for the lanes, whose addresses have passed {@link #check}. */
  void apply(Wavefront wave, Memory memory, long[] addresses, long lanes);

  /** Tells of the transfer without making it. */
  default void foresee(
      MemoryOperation.Accesses accesses, Memory memory, long[] addresses, long lanes) {
    MemoryOperation.Kind kind =
        switch (this) {
          case Load _, LdsLoad _ -> MemoryOperation.Kind.READ;
          case Store _ -> MemoryOperation.Kind.WRITE;
          case Atomic _ -> MemoryOperation.Kind.UPDATE;
        };
    accesses.add(kind, memory, addresses, lanes, bytes());
  }

  /** Faults if any of the lanes cannot make the access. */
  default void check(Memory memory, long[] addresses, long lanes) {
    long missed = lanes == 0 ? 0 : memory.misses(addresses, lanes, bytes());
    if (missed != 0) {
      long first = addresses[Long.numberOfTrailingZeros(missed)];
      throw violation(memory.describeMiss(first), missed).missing(memory, first);
    }
  }

  default WaveFault violation(String place, long lanes) {
    String size = bytes() == 1 ? "1 byte" : bytes() + " bytes";
    return new WaveFault(
        StopReason.MEMORY_VIOLATION, "%s of %s at %s".formatted(noun(), size, place), lanes);
  }
}
