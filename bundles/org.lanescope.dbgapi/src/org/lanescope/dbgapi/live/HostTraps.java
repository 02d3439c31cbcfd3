package org.lanescope.dbgapi.live;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The {@code int3} instructions in one image of the host program. */
final class HostTraps {
  private static final byte INT3 = (byte) 0xcc;

  private final HostMemory memory;

  /**
   * Kept after a trap is lifted, since a thread's hit or a child's copy can come to light later.
   */
  private final Map<Long, Byte> originals = new HashMap<>();

  /** How many users each has: the library, GDB and the probes can want the same address. */
  private final Map<Long, Integer> planted = new HashMap<>();

  HostTraps(HostMemory memory) {
    this.memory = memory;
  }

  /** Returns false if there is no code there, or if it has another debugger's trap. */
  boolean plant(long address) {
    if (planted.computeIfPresent(address, (_, users) -> users + 1) != null) {
      return true;
    }
    byte original = memory.bytesAt(address, 1).map(ByteBuffer::get).orElse(INT3);
    if (original == INT3 || !memory.write(address, INT3)) {
      return false;
    }
    originals.put(address, original);
    planted.put(address, 1);
    return true;
  }

  void lift(long address) {
    if (isPlanted(address)
        && planted.computeIfPresent(address, (_, users) -> users > 1 ? users - 1 : null) == null) {
      restore(memory, address);
    }
  }

  /** Takes a trap out for the length of an action, whoever uses it. */
  void without(long address, Runnable action) {
    restore(memory, address);
    action.run();
    memory.write(address, INT3);
  }

  /** Puts the program's own bytes in place of the traps, in a copy of memory. */
  void hideIn(long start, byte[] bytes) {
    for (long address : plantedIn(start, bytes.length)) {
      bytes[(int) (address - start)] = Objects.requireNonNull(originals.get(address));
    }
  }

  /** Writes memory, and leaves the traps in it. Returns whether all was written. */
  boolean writeBeneath(long start, byte[] bytes) {
    byte[] covered = bytes.clone();
    for (long address : plantedIn(start, bytes.length)) {
      originals.put(address, bytes[(int) (address - start)]);
      covered[(int) (address - start)] = INT3;
    }
    return memory.write(start, covered);
  }

  private List<Long> plantedIn(long start, int length) {
    return planted.keySet().stream()
        .filter(address -> Long.compareUnsigned(address - start, length) < 0)
        .toList();
  }

  void liftAll() {
    planted.keySet().forEach(address -> restore(memory, address));
    planted.clear();
  }

  /** Cleans the copy of the code that a forked child has. */
  void liftAllIn(HostMemory copy) {
    originals.keySet().forEach(address -> restore(copy, address));
  }

  private void restore(HostMemory where, long address) {
    if (hasTrap(where, address)) {
      where.write(address, Objects.requireNonNull(originals.get(address)));
    }
  }

  /** Whether a trap is there that was not planted, as where a call that GDB makes will return. */
  boolean isForeign(long address) {
    return !isPlanted(address) && hasTrap(memory, address);
  }

  private static boolean hasTrap(HostMemory where, long address) {
    return where.bytesAt(address, 1).filter(code -> code.get() == INT3).isPresent();
  }

  boolean isPlanted(long address) {
    return planted.containsKey(address);
  }

  boolean wasEverPlanted(long address) {
    return originals.containsKey(address);
  }
}
