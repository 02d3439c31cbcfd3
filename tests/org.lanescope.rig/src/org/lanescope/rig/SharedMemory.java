package org.lanescope.rig;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lanescope.core.Allocation;
import org.lanescope.simulator.memory.Footprint;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.memory.Mapping;

/**
 * GPU memory in a file that the program maps too, so that a debugger finds it in the program's
 * address space. Nothing tells of the debugger's writes, so fetched code is compared before it
 * runs.
 */
final class SharedMemory extends GlobalMemory implements AutoCloseable {
  private static final long WINDOW_BYTES = 1L << 43;
  private static final int PAGE_BYTES = 4096;

  /** A mapping that the program has yet to make or to remove. */
  record Change(Allocation range, boolean mapped) {}

  private final Arena arena = Arena.ofShared();
  private final long origin;
  private final MemorySegment window;
  private final List<Change> changes = new ArrayList<>();
  private final Map<Long, int[]> fetchedPages = new HashMap<>();
  private CodeWatcher codeWatcher;
  private Watchpoints watchpoints;

  SharedMemory(Path file) throws IOException {
    Mapping lowest = super.map(1, "", Mapping.Use.RUNTIME);
    super.unmap(lowest);
    origin = lowest.allocation().address();
    try (FileChannel channel =
        FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      window = channel.map(FileChannel.MapMode.READ_WRITE, origin, WINDOW_BYTES, arena);
    }
  }

  MemorySegment bytes(long address, long size) {
    return window.asSlice(address - origin, size);
  }

  MemorySegment bytes(Mapping mapping) {
    return bytes(mapping.allocation().address(), mapping.allocation().size());
  }

  List<Change> takeChanges() {
    List<Change> taken = List.copyOf(changes);
    changes.clear();
    return taken;
  }

  /** Reports the accesses of waves to these watchpoints from now on, or to none for null. */
  void reportTo(Watchpoints listener) {
    watchpoints = listener;
  }

  void noticeChangedCode() {
    fetchedPages.replaceAll(
        (page, known) -> {
          if (bytes(page, PAGE_BYTES).mismatch(MemorySegment.ofArray(known)) < 0) {
            return known;
          }
          int[] current = readPage(page);
          IntStream.range(0, known.length)
              .filter(i -> known[i] != current[i])
              .forEach(i -> codeWatcher.changing(page + i * Integer.BYTES, Integer.BYTES));
          return current;
        });
  }

  private int[] readPage(long page) {
    return bytes(page, PAGE_BYTES).toArray(JAVA_INT);
  }

  @Override
  public void watchCode(CodeWatcher watcher) {
    codeWatcher = watcher;
  }

  @Override
  public Mapping map(long size, String label, Mapping.Use use) {
    Mapping mapping = super.map(size, label, use);
    changes.add(new Change(mapping.allocation(), true));
    return mapping;
  }

  @Override
  public void unmap(Mapping mapping) {
    super.unmap(mapping);
    fetchedPages.keySet().removeIf(page -> !holds(page, 1));
    changes.add(new Change(mapping.allocation(), false));
  }

  @Override
  public int fetch(long address) {
    if (!holds(address, Integer.BYTES)) {
      return 0;
    }
    int[] page = fetchedPages.computeIfAbsent(address & -PAGE_BYTES, this::readPage);
    int index = (int) (address % PAGE_BYTES) / Integer.BYTES;
    int word = window.get(JAVA_INT, (address & -Integer.BYTES) - origin);
    if (page[index] != word) {
      page[index] = word;
      codeWatcher.changing(address, Integer.BYTES);
    }
    return word;
  }

  @Override
  public void read(long address, MemorySegment into) {
    into.copyFrom(bytes(address, into.byteSize()));
  }

  @Override
  public void write(long address, MemorySegment from) {
    bytes(address, from.byteSize()).copyFrom(from);
  }

  @Override
  protected int word(long address, int lane) {
    return window.get(JAVA_INT, access(address, false));
  }

  @Override
  protected void setWord(long address, int lane, int value) {
    window.set(JAVA_INT, access(address, true), value);
  }

  /** Watchpoints must see each access, so none is served as a whole. */
  @Override
  public boolean locate(Footprint at, int bytes, boolean writes) {
    return false;
  }

  /** The rig runs its waves on one thread. */
  @Override
  protected boolean replace(long address, int lane, int bytes, long old, long value) {
    for (int i = 0; i < bytes; i += Integer.BYTES) {
      setWord(address + i, lane, (int) (value >>> i * Byte.SIZE));
    }
    return true;
  }

  private long access(long address, boolean writes) {
    if (watchpoints != null) {
      watchpoints.noteAccess(address, writes);
    }
    return (address & -Integer.BYTES) - origin;
  }

  @Override
  public void close() {
    arena.close();
  }
}
