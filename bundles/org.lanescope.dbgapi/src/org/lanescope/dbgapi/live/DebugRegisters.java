package org.lanescope.dbgapi.live;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import org.lanescope.dbgapi.gdb.Debuggee.Point;

/** The processor's watchpoints. Each thread has its own, which are set as it is resumed. */
final class DebugRegisters {
  private static final int COUNT = 4;
  private static final int STATUS = 6;
  private static final int CONTROL = 7;

  /** One aligned piece of a point. */
  private record Slot(Point point, long address, int length) {
    /** Its four bits of the control register: the kind of access, and the length. */
    long mode() {
      int access =
          switch (point.kind()) {
            case TRAP, HARDWARE_BREAKPOINT -> 0;
            case WRITE -> 1;
            case READ, ACCESS -> 3;
          };
      return access | (length == Long.BYTES ? 2 : length - 1) << 2;
    }
  }

  private final Map<Tracee, List<Slot>> applied = new WeakHashMap<>();
  private List<Slot> slots = List.of();

  /** Returns false if too few registers are free. */
  boolean insert(Point point) {
    remove(point);
    List<Slot> wanted = new ArrayList<>(slots);
    for (int done = 0; done < point.length() && wanted.size() <= COUNT; ) {
      long address = point.address() + done;
      int fitting = Integer.highestOneBit(point.length() - done);
      int length = (int) Long.lowestOneBit(address | fitting | Long.BYTES);
      wanted.add(new Slot(point, address, length));
      done += length;
    }
    if (wanted.size() > COUNT) {
      return false;
    }
    slots = wanted;
    return true;
  }

  void remove(Point point) {
    slots = slots.stream().filter(slot -> !slot.point().equals(point)).toList();
  }

  void removeAll() {
    slots = List.of();
  }

  void applyTo(Tracee thread) {
    if (slots.equals(applied.getOrDefault(thread, List.of()))) {
      return;
    }
    applied.put(thread, slots);
    // The kernel checks an address against the length that its register has at that moment.
    thread.setDebugRegister(CONTROL, 0);
    long control = 0;
    for (int index = 0; index < slots.size(); index++) {
      thread.setDebugRegister(index, slots.get(index).address());
      control |= 1L << 2 * index | slots.get(index).mode() << 16 + 4 * index;
    }
    thread.setDebugRegister(CONTROL, control);
  }

  /** The point that made the thread's last trap, if one did. */
  Optional<Point> takeTriggered(Tracee thread) {
    List<Slot> own = applied.getOrDefault(thread, List.of());
    if (own.isEmpty()) {
      return Optional.empty();
    }
    long status = thread.debugRegister(STATUS);
    thread.setDebugRegister(STATUS, 0);
    return IntStream.range(0, own.size())
        .filter(index -> (status >> index & 1) != 0)
        .mapToObj(index -> own.get(index).point())
        .findFirst();
  }
}
