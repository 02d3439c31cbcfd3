package org.lanescope.rig;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The four address watch registers of a GPU, and what the current instruction has touched. */
final class Watchpoints {
  static final int COUNT = 4;

  /** In the order of the driver's numbers. */
  enum Mode {
    READ,
    NON_READ,
    ATOMIC,
    ALL
  }

  private record Watch(long address, long mask, Mode mode) {}

  private final Watch[] watches = new Watch[COUNT];
  private int read;
  private int written;

  /** The bits above the mask's 32 always count. Empty if all registers are taken. */
  OptionalInt set(long address, int mask, Mode mode) {
    OptionalInt free = IntStream.range(0, COUNT).filter(id -> watches[id] == null).findFirst();
    free.ifPresent(id -> watches[id] = new Watch(address, -1L << Integer.SIZE | mask, mode));
    return free;
  }

  void clear(int id) {
    watches[id] = null;
  }

  void clearAll() {
    Arrays.fill(watches, null);
  }

  boolean isAnySet() {
    return Arrays.stream(watches).anyMatch(Objects::nonNull);
  }

  void beginInstruction() {
    read = 0;
    written = 0;
  }

  void noteAccess(long address, boolean writes) {
    for (int id = 0; id < COUNT; id++) {
      Watch watch = watches[id];
      if (watch != null && ((address ^ watch.address) & watch.mask) == 0) {
        read |= writes ? 0 : 1 << id;
        written |= writes ? 1 << id : 0;
      }
    }
  }

  boolean wasTouched() {
    return (read | written) != 0;
  }

  /** The registers that the instruction triggered. */
  List<Integer> triggered(boolean atomic) {
    return IntStream.range(0, COUNT)
        .filter(id -> ((read | written) >> id & 1) != 0)
        .filter(id -> matches(watches[id].mode, (written >> id & 1) != 0, atomic))
        .boxed()
        .toList();
  }

  /** The simulator reads a word to store a part of it, so what wrote does not count as a read. */
  private static boolean matches(Mode mode, boolean wrote, boolean atomic) {
    return switch (mode) {
      case READ -> !wrote;
      case NON_READ -> wrote;
      case ATOMIC -> atomic;
      case ALL -> true;
    };
  }
}
