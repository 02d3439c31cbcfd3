package org.lanescope.simulator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.ExactWatching;
import org.lanescope.core.LaneMask;
import org.lanescope.core.MemoryAccess;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.AccessObserver;
import org.lanescope.simulator.wave.Flow;
import org.lanescope.simulator.wave.MemoryOperation;
import org.lanescope.simulator.wave.Wavefront;

/** The watched bytes of global memory and LDS, and what each wave last did to them. */
final class SimulatedWatchpoints implements AccessObserver {
  private final List<Range> ranges = new ArrayList<>();
  private final Map<Wavefront, List<ExactWatching.Access>> lastAccesses = new WeakHashMap<>();

  /** Its memory is looked up each time, as a replay makes a workgroup's LDS anew. */
  private record Range(int id, Supplier<Memory> source, long start, int size, MemoryAccess access) {
    Memory memory() {
      return source.get();
    }

    boolean watches(MemoryOperation.Kind kind) {
      return switch (access) {
        case WRITE -> kind != MemoryOperation.Kind.READ;
        case READ -> kind != MemoryOperation.Kind.WRITE;
        case ANY -> true;
      };
    }

    byte[] read() {
      Memory memory = memory();
      byte[] bytes = new byte[size];
      for (int i = 0; i < size && memory.holds(start + i, 1); i++) {
        bytes[i] = (byte) memory.load(start + i, 0, 1);
      }
      return bytes;
    }
  }

  /** One lane's access, to the bytes of a range from {@code from} up to {@code to}. */
  private record Touch(Range range, int lane, int from, int to) {}

  void insert(int id, Supplier<Memory> memory, long start, int size, MemoryAccess access) {
    ranges.add(new Range(id, memory, start, size, access));
  }

  void remove(int id) {
    ranges.removeIf(range -> range.id() == id);
  }

  /** This, or null while nothing is watched. */
  @Nullable AccessObserver ifNeeded() {
    return ranges.isEmpty() ? null : this;
  }

  /** What made the wave stop at a watchpoint, the last time that it did. */
  List<ExactWatching.Access> lastAccessesOf(Wavefront wave) {
    return lastAccesses.getOrDefault(wave, List.of());
  }

  @Override
  public Flow execute(MemoryOperation operation, Wavefront wave, long pc) {
    List<Touch> touches = foresee(operation, wave);
    if (touches.isEmpty()) {
      operation.execute(wave);
      return Flow.CONTINUE;
    }
    List<Range> touched = touches.stream().map(Touch::range).distinct().toList();
    List<byte[]> before = touched.stream().map(Range::read).toList();
    operation.execute(wave);
    List<ExactWatching.Access> accesses = new ArrayList<>();
    for (int i = 0; i < touched.size(); i++) {
      Range range = touched.get(i);
      byte[] after = range.read();
      List<Touch> culprits = culprits(touches, range, before.get(i), after);
      if (!culprits.isEmpty()) {
        long lanes =
            culprits.stream().mapToLong(touch -> 1L << touch.lane()).reduce(0, (a, b) -> a | b);
        accesses.add(
            new ExactWatching.Access(
                range.id(),
                pc,
                new LaneMask(lanes, wave.size()),
                culprits.getFirst().from(),
                before.get(i),
                after));
      }
    }
    if (accesses.isEmpty()) {
      return Flow.CONTINUE;
    }
    lastAccesses.put(wave, accesses);
    return Flow.WATCHPOINT;
  }

  private List<Touch> foresee(MemoryOperation operation, Wavefront wave) {
    List<Touch> touches = new ArrayList<>();
    operation.foresee(
        wave,
        (kind, memory, addresses, lanes, bytes) -> {
          for (Range range : ranges) {
            if (range.memory() == memory && range.watches(kind)) {
              addTouches(touches, range, addresses, lanes, bytes);
            }
          }
        });
    return touches;
  }

  private static void addTouches(
      List<Touch> touches, Range range, long[] addresses, long lanes, int bytes) {
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Long.numberOfTrailingZeros(rest);
      long from = addresses[lane] - range.start();
      if (from > -bytes && from < range.size()) {
        touches.add(
            new Touch(
                range, lane, (int) Math.max(0, from), (int) Math.min(range.size(), from + bytes)));
      }
    }
  }

  private static List<Touch> culprits(
      List<Touch> touches, Range range, byte[] before, byte[] after) {
    return touches.stream()
        .filter(touch -> touch.range().equals(range))
        .filter(
            touch ->
                range.access() != MemoryAccess.WRITE
                    || !Arrays.equals(
                        before, touch.from(), touch.to(), after, touch.from(), touch.to()))
        .toList();
  }
}
