package org.lanescope.dbgapi.live;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The {@code int3} instructions in one image of the host program. */
final class HostTraps {
  private static final byte INT3 = (byte) 0xcc;

  private final HostMemory memory;

  /**
   * Kept after a trap is lifted, since a thread's hit or a child's copy can come to light later.
   */
  private final Map<Long, Byte> originals = new HashMap<>();

  private final Set<Long> planted = new HashSet<>();

  HostTraps(HostMemory memory) {
    this.memory = memory;
  }

  /** Returns false if there is no code there, or if it has another debugger's trap. */
  boolean plant(long address) {
    byte original = memory.bytesAt(address, 1).map(ByteBuffer::get).orElse(INT3);
    if (original == INT3 || !memory.write(address, INT3)) {
      return false;
    }
    originals.put(address, original);
    planted.add(address);
    return true;
  }

  void lift(long address) {
    if (planted.remove(address)) {
      restore(memory, address);
    }
  }

  void liftAll() {
    List.copyOf(planted).forEach(this::lift);
  }

  /** Cleans the copy of the code that a forked child has. */
  void liftAllIn(HostMemory copy) {
    originals.keySet().forEach(address -> restore(copy, address));
  }

  private void restore(HostMemory where, long address) {
    if (where.bytesAt(address, 1).filter(code -> code.get() == INT3).isPresent()) {
      where.write(address, Objects.requireNonNull(originals.get(address)));
    }
  }

  boolean isPlanted(long address) {
    return planted.contains(address);
  }

  boolean wasEverPlanted(long address) {
    return originals.containsKey(address);
  }
}
