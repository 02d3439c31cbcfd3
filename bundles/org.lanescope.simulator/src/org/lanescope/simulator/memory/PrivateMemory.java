package org.lanescope.simulator.memory;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.simulator.memory.Spacing.Pattern;

/**
 * The private memory of all lanes of a wave. The lanes' dwords at one address lie side by side,
 * like a vector register, so spills and locals are block copies. It grows as it is written. A
 * subclass may keep the bytes elsewhere.
 */
public non-sealed class PrivateMemory extends Memory {
  /** The bit in the last dword of a buffer descriptor that makes it one for private memory. */
  public static final int DESCRIPTOR_ADDS_LANE = 1 << 23;

  private static final int FIRST_ROWS = 32;
  private static final int[] NOTHING_WRITTEN = {};

  private final int size;
  private final int waveSize;
  private int[] words = NOTHING_WRITTEN;

  /** Private memory of {@code size} bytes for each lane, a multiple of four. */
  public PrivateMemory(int size, int waveSize) {
    this.size = size;
    this.waveSize = waveSize;
  }

  public int[] save(IntFunction<int[]> room) {
    int[] copy = room.apply(words.length);
    System.arraycopy(words, 0, copy, 0, words.length);
    return copy;
  }

  public void restore(int[] saved) {
    words = words.length == saved.length ? words : new int[saved.length];
    System.arraycopy(saved, 0, words, 0, saved.length);
  }

  @Override
  public AddressSpace space() {
    return AddressSpace.PRIVATE_LANE;
  }

  @Override
  public boolean holds(long address, int bytes) {
    return address >= 0 && address <= size - bytes;
  }

  @Override
  public String describeMiss(long address) {
    return "%s, outside the lane's %d bytes of private memory (a stack overflow or a bad index)"
        .formatted(new Address(AddressSpace.PRIVATE_LANE, address), size);
  }

  @Override
  public final boolean locate(Footprint at, int bytes, boolean writes) {
    return bytes >= Integer.BYTES && at.fitsIn(0, size, bytes, Integer.BYTES);
  }

  @Override
  public final void read(Footprint at, int distance, int[] register) {
    int start = at.origin + distance;
    if (at.spacing.pattern == Pattern.UNIFORM) {
      loadUniform(start, at.lanes, register);
      return;
    }
    for (long rest = at.lanes; rest != 0; rest &= rest - 1) {
      int lane = LaneSets.first(rest);
      register[lane] = word(start + at.spacing.distances[lane], lane);
    }
  }

  @Override
  public final void write(Footprint at, int distance, int[] register) {
    int start = at.origin + distance;
    if (at.spacing.pattern == Pattern.UNIFORM) {
      storeUniform(start, at.lanes, register);
      return;
    }
    for (long rest = at.lanes; rest != 0; rest &= rest - 1) {
      int lane = LaneSets.first(rest);
      setWord(start + at.spacing.distances[lane], lane, register[lane]);
    }
  }

  /** Loads a dword for each of the lanes, which all give the same aligned address. */
  public void loadUniform(long address, long lanes, int[] register) {
    int row = row(address);
    LaneSets.copy(wordsWith(row), row, register, 0, lanes);
  }

  /** The reverse of {@link #loadUniform}. */
  public void storeUniform(long address, long lanes, int[] register) {
    int row = row(address);
    LaneSets.copy(register, 0, wordsWith(row), row, lanes);
  }

  @Override
  protected int word(long address, int lane) {
    int row = row(address);
    return row < words.length ? words[row + lane] : 0;
  }

  @Override
  protected void setWord(long address, int lane, int value) {
    int row = row(address);
    wordsWith(row)[row + lane] = value;
  }

  private int row(long address) {
    return ((int) address >> 2) * waveSize;
  }

  private int[] wordsWith(int row) {
    if (row >= words.length) {
      int wanted = Math.max(2 * row, FIRST_ROWS * waveSize);
      words = Arrays.copyOf(words, Math.min(wanted, row(size)));
    }
    return words;
  }
}
