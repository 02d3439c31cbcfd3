package org.lanescope.simulator.memory;

import java.util.function.IntFunction;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.simulator.memory.Spacing.Pattern;

/** The LDS of one workgroup. Like hardware, it grants more than was asked for, in granules. */
public final class LocalMemory extends Memory {
  private static final int GRANULE = 512;

  private final int size;
  private final int[] words;

  public LocalMemory(int size) {
    this.size = size;
    words = new int[Math.ceilDiv(size, GRANULE) * GRANULE / Integer.BYTES];
  }

  /** The bytes that the kernel asked for. */
  public int size() {
    return size;
  }

  public int[] save(IntFunction<int[]> room) {
    int[] copy = room.apply(words.length);
    System.arraycopy(words, 0, copy, 0, words.length);
    return copy;
  }

  public void restore(int[] saved) {
    System.arraycopy(saved, 0, words, 0, words.length);
  }

  @Override
  public AddressSpace space() {
    return AddressSpace.LOCAL;
  }

  @Override
  public boolean holds(long address, int bytes) {
    return address >= 0 && address <= (long) words.length * Integer.BYTES - bytes;
  }

  @Override
  public String describeMiss(long address) {
    return "%s, outside the workgroup's %d bytes of LDS"
        .formatted(new Address(AddressSpace.LOCAL, address), size);
  }

  @Override
  public boolean locate(Footprint at, int bytes, boolean writes) {
    return bytes >= Integer.BYTES
        && at.fitsIn(0, (long) words.length * Integer.BYTES, bytes, Integer.BYTES);
  }

  @Override
  public void read(Footprint at, int distance, int[] register) {
    int start = at.origin + distance >> 2;
    if (at.spacing.pattern == Pattern.UNIFORM) {
      LaneSets.fill(register, at.lanes, words[start]);
    } else if (at.spacing.pattern == Pattern.CONSECUTIVE) {
      System.arraycopy(words, start, register, LaneSets.first(at.lanes), Long.bitCount(at.lanes));
    } else if (at.spacing.pattern == Pattern.ROWS) {
      readRows(at, start, register);
    } else if (at.isFull()) {
      gatherAll(words, start, at.spacing.distances, register);
    } else {
      for (long rest = at.lanes; rest != 0; rest &= rest - 1) {
        int lane = LaneSets.first(rest);
        register[lane] = words[start + (at.spacing.distances[lane] >> 2)];
      }
    }
  }

  private void readRows(Footprint at, int start, int[] register) {
    int[] distances = at.spacing.distances;
    boolean uniform = at.spacing.step == 0;
    for (int lane = 0; lane < LaneArray.lanes(register); lane += Spacing.ROW) {
      int first = start + (distances[lane] >> 2);
      if (uniform) {
        LaneSets.fillRow(register, lane, words[first]);
      } else {
        System.arraycopy(words, first, register, lane, Spacing.ROW);
      }
    }
  }

  private void writeRows(Footprint at, int start, int[] register) {
    int count = at.spacing.step == 0 ? 1 : Spacing.ROW;
    for (int lane = 0; lane < LaneArray.lanes(register); lane += Spacing.ROW) {
      System.arraycopy(
          register,
          lane + Spacing.ROW - count,
          words,
          start + (at.spacing.distances[lane] >> 2),
          count);
    }
  }

  private static void gatherAll(int[] words, int start, int[] distances, int[] register) {
    for (int lane = 0; lane < LaneArray.lanes(register); lane++) {
      register[lane] = words[start + (distances[lane] >> 2)];
    }
  }

  @Override
  public void write(Footprint at, int distance, int[] register) {
    int start = at.origin + distance >> 2;
    if (at.spacing.pattern == Pattern.UNIFORM) {
      words[start] = register[LaneSets.last(at.lanes)];
    } else if (at.spacing.pattern == Pattern.CONSECUTIVE) {
      System.arraycopy(register, LaneSets.first(at.lanes), words, start, Long.bitCount(at.lanes));
    } else if (at.spacing.pattern == Pattern.ROWS) {
      writeRows(at, start, register);
    } else {
      for (long rest = at.lanes; rest != 0; rest &= rest - 1) {
        int lane = LaneSets.first(rest);
        words[start + (at.spacing.distances[lane] >> 2)] = register[lane];
      }
    }
  }

  @Override
  int word(long address, int lane) {
    return words[(int) address >> 2];
  }

  @Override
  void setWord(long address, int lane, int value) {
    words[(int) address >> 2] = value;
  }
}
