package org.lanescope.simulator.history;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.lanescope.simulator.memory.FirstWrites;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.schedule.SavedDispatch;
import org.lanescope.simulator.schedule.SavedWorkgroup;

/**
 * The saved moments of a dispatch. Global memory itself is at some moment between two of them. Each
 * of those two holds the pages in which it differs from the memory, and each further one those in
 * which it differs from its neighbour on that side. So a page is saved at its first write after a
 * checkpoint, and the same saving lets the memory go forward again after it has gone back.
 */
final class Checkpoints {
  private static final int PAGE_BYTES = FirstWrites.PAGE_BYTES;

  /** A page with its entry in a map. One of zeros counts too, as going back replaces it. */
  private static final int SAVED_PAGE_BYTES = PAGE_BYTES + 96;

  private static final byte[] ZEROS = new byte[PAGE_BYTES];

  private final GlobalMemory memory;
  private final FirstWrites writes = new FirstWrites(this::savePage);
  private final List<Checkpoint> all = new ArrayList<>();
  private final Map<SavedWorkgroup, Integer> uses = new IdentityHashMap<>();
  final Spares spares = new Spares();

  /** The index of the checkpoint that the memory is at, or after. */
  private int behind = -1;

  private long workgroupBytes;
  private long pageCount;

  private record Checkpoint(long moment, SavedDispatch dispatch, Map<Long, byte[]> pages) {}

  Checkpoints(GlobalMemory memory) {
    this.memory = memory;
  }

  int count() {
    return all.size();
  }

  long moment(int index) {
    return all.get(index).moment();
  }

  long bytes() {
    return workgroupBytes + pageCount * SAVED_PAGE_BYTES;
  }

  /** What registers, LDS and private memory take. */
  long workgroupBytes() {
    return workgroupBytes;
  }

  /** The index of the last one up to a moment. */
  int indexAt(long moment) {
    int index = all.size() - 1;
    while (moment(index) > moment) {
      index--;
    }
    return index;
  }

  /** The moment of the one that the memory comes to next, if it goes on. */
  long nextMoment() {
    return behind + 1 < all.size() ? moment(behind + 1) : Long.MAX_VALUE;
  }

  /** Adds the moment that the memory is at, in place of one that is there. */
  void add(long moment, SavedDispatch dispatch) {
    memory.watchWrites(writes);
    all.add(++behind, new Checkpoint(moment, dispatch, new HashMap<>()));
    for (SavedWorkgroup group : dispatch.workgroups()) {
      if (uses.merge(group, 1, Integer::sum) == 1) {
        workgroupBytes += group.bytes();
      }
    }
    writes.reset();
    if (behind > 0 && moment(behind - 1) == moment) {
      remove(behind - 1);
    }
  }

  /** Puts the memory to a checkpoint, and gives the rest of that. */
  SavedDispatch goTo(int index) {
    while (behind < index) {
      passNext();
    }
    writeBack(all.get(behind));
    while (behind > index) {
      behind--;
      writeBack(all.get(behind));
    }
    return all.get(index).dispatch();
  }

  /** Puts the memory to the next checkpoint, at which a replay may have arrived anyway. */
  void passNext() {
    writeBack(all.get(behind + 1));
    behind++;
  }

  /** The neighbour on the other side saves what it needs, as for any write. */
  private void writeBack(Checkpoint checkpoint) {
    writes.reset();
    checkpoint.pages().forEach((page, bytes) -> memory.write(page, MemorySegment.ofArray(bytes)));
    dropPagesOf(checkpoint);
    writes.reset();
  }

  private void dropPagesOf(Checkpoint checkpoint) {
    checkpoint.pages().values().forEach(this::dropPage);
    checkpoint.pages().clear();
  }

  private void dropPage(byte[] bytes) {
    pageCount--;
    if (bytes != ZEROS) {
      spares.add(bytes);
    }
  }

  private void savePage(long page) {
    for (int index = behind; index < Math.min(behind + 2, all.size()); index++) {
      all.get(index).pages().computeIfAbsent(page, this::read);
    }
  }

  private byte[] read(long page) {
    pageCount++;
    byte[] bytes = spares.page();
    memory.read(page, MemorySegment.ofArray(bytes));
    if (Arrays.equals(bytes, ZEROS)) {
      spares.add(bytes);
      return ZEROS;
    }
    return bytes;
  }

  /**
   * Drops the one that is missed least: the further from now, the wider a gap may be. The first,
   * the last and the one at {@code kept} stay. Says whether there was another.
   */
  boolean thin(long now, long kept) {
    int chosen = -1;
    double least = Double.MAX_VALUE;
    for (int index = 1; index < all.size() - 1; index++) {
      double gap = moment(index + 1) - moment(index - 1);
      double loss = gap / (Math.abs(moment(index) - now) + 1);
      if (loss < least && moment(index) != kept) {
        least = loss;
        chosen = index;
      }
    }
    if (chosen >= 0) {
      remove(chosen);
    }
    return chosen >= 0;
  }

  /** Drops one. The first can go only once the memory has passed the second. */
  void remove(int index) {
    Checkpoint gone = all.get(index);
    int heir = index <= behind ? index - 1 : index + 1;
    if (heir >= 0 && heir < all.size()) {
      Map<Long, byte[]> pages = all.get(heir).pages();
      gone.pages()
          .entrySet()
          .removeIf(page -> pages.putIfAbsent(page.getKey(), page.getValue()) == null);
    }
    dropPagesOf(gone);
    for (SavedWorkgroup group : gone.dispatch().workgroups()) {
      if (uses.compute(group, (_, count) -> count == 1 ? null : count - 1) == null) {
        workgroupBytes -= group.bytes();
        group.dissolve(spares::add);
      }
    }
    all.remove(index);
    behind -= index <= behind ? 1 : 0;
  }

  /** Drops those that the memory has yet to come to. */
  void cutFuture() {
    while (behind + 1 < all.size()) {
      remove(all.size() - 1);
    }
  }

  void clear() {
    memory.watchWrites(null);
    all.forEach(this::dropPagesOf);
    while (!all.isEmpty()) {
      remove(all.size() - 1);
    }
  }
}
