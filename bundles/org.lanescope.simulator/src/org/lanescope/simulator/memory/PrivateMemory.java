package org.lanescope.simulator.memory;

import java.util.Arrays;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;

/**
 * The private memory of all lanes of a wave. The lanes' dwords at one address lie side by side,
 * like a vector register, so spills and locals are block copies. It grows as it is written. A
 * subclass may keep the bytes elsewhere.
 */
public non-sealed class PrivateMemory extends Memory {
  /** The bit in the last dword of a buffer descriptor that makes it one for private memory. */
  public static final int DESCRIPTOR_ADDS_LANE = 1 << 23;

  private static final int FIRST_ROWS = 32;

  private final int size;
  private final int waveSize;
  private int[] words = new int[0];

  /** Private memory of {@code size} bytes for each lane, a multiple of four. */
  public PrivateMemory(int size, int waveSize) {
    this.size = size;
    this.waveSize = waveSize;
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
  public void loadUniform(long address, long lanes, int[] register) {
    int row = row(address);
    copyLanes(wordsWith(row), row, register, 0, lanes);
  }

  @Override
  public void storeUniform(long address, long lanes, int[] register) {
    int row = row(address);
    copyLanes(register, 0, wordsWith(row), row, lanes);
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

  private void copyLanes(int[] from, int fromStart, int[] to, int toStart, long lanes) {
    if (Long.bitCount(lanes) == waveSize) {
      System.arraycopy(from, fromStart, to, toStart, waveSize);
      return;
    }
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Long.numberOfTrailingZeros(rest);
      to[toStart + lane] = from[fromStart + lane];
    }
  }
}
