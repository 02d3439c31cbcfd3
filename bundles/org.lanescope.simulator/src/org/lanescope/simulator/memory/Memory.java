package org.lanescope.simulator.memory;

import java.util.function.LongUnaryOperator;
import org.lanescope.core.AddressSpace;

/**
 * A little-endian memory that can be read and written at any alignment. Ask {@link #holds} or
 * {@link #misses} first. The lane matters only to private memory, and a set of lanes is a bit mask.
 */
public abstract sealed class Memory permits GlobalMemory, LocalMemory, PrivateMemory {
  public abstract AddressSpace space();

  /** Whether an access of at most a page stays inside the memory. */
  public abstract boolean holds(long address, int bytes);

  /** Names an address that is outside, and says what lies near. */
  public abstract String describeMiss(long address);

  /** The aligned dword that holds the address. */
  abstract int word(long address, int lane);

  /** Replaces the aligned dword that holds the address. */
  abstract void setWord(long address, int lane, int value);

  /** The lanes whose access would leave the memory. */
  public long misses(long[] addresses, long lanes, int bytes) {
    long missed = 0;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      if (!holds(addresses[Long.numberOfTrailingZeros(rest)], bytes)) {
        missed |= Long.lowestOneBit(rest);
      }
    }
    return missed;
  }

  /** One, two or four bytes, extended with zeros. */
  public final int load(long address, int lane, int bytes) {
    int shift = bitOffset(address);
    int value = word(address, lane) >>> shift;
    if (shift + bytes * Byte.SIZE > Integer.SIZE) {
      value |= word(address + Integer.BYTES, lane) << -shift;
    }
    return value & lowBytes(bytes);
  }

  /** Stores the low one, two or four bytes of the value. */
  public final void store(long address, int lane, int bytes, int value) {
    int shift = bitOffset(address);
    if (shift == 0 && bytes == Integer.BYTES) {
      setWord(address, lane, value);
      return;
    }
    merge(address, lane, value << shift, lowBytes(bytes) << shift);
    if (shift + bytes * Byte.SIZE > Integer.SIZE) {
      merge(address + Integer.BYTES, lane, value >>> -shift, lowBytes(bytes) >>> -shift);
    }
  }

  public final long load64(long address, int lane) {
    return Integer.toUnsignedLong(load(address, lane, Integer.BYTES))
        | (long) load(address + Integer.BYTES, lane, Integer.BYTES) << Integer.SIZE;
  }

  public final void store64(long address, int lane, long value) {
    store(address, lane, Integer.BYTES, (int) value);
    store(address + Integer.BYTES, lane, Integer.BYTES, (int) (value >>> Integer.SIZE));
  }

  /**
   * Replaces an aligned value of four or eight bytes, in one step for all threads, and gives the
   * old one. Four bytes are extended with their sign. The function may be called more than once.
   */
  public long update(long address, int lane, int bytes, LongUnaryOperator function) {
    if (bytes == Long.BYTES) {
      long old = load64(address, lane);
      store64(address, lane, function.applyAsLong(old));
      return old;
    }
    int old = word(address, lane);
    setWord(address, lane, (int) function.applyAsLong(old));
    return old;
  }

  /** Loads a dword for each of the lanes, from its own address plus an offset of whole dwords. */
  public void gather(long[] addresses, int offset, long lanes, int[] register) {
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Long.numberOfTrailingZeros(rest);
      register[lane] = load(addresses[lane] + offset, lane, Integer.BYTES);
    }
  }

  /** Stores a dword for each of the lanes, at its own address plus the offset. */
  public final void scatter(long[] addresses, int offset, long lanes, int[] register) {
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Long.numberOfTrailingZeros(rest);
      store(addresses[lane] + offset, lane, Integer.BYTES, register[lane]);
    }
  }

  /** Loads a dword for each of the lanes, which all give the same aligned address. */
  public void loadUniform(long address, long lanes, int[] register) {
    int value = word(address, 0);
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      register[Long.numberOfTrailingZeros(rest)] = value;
    }
  }

  /** Stores a dword for each of one or more lanes, which all give the same aligned address. */
  public void storeUniform(long address, long lanes, int[] register) {
    int lastLane = Long.SIZE - 1 - Long.numberOfLeadingZeros(lanes);
    setWord(address, lastLane, register[lastLane]);
  }

  private void merge(long address, int lane, int bits, int mask) {
    setWord(address, lane, word(address, lane) & ~mask | bits & mask);
  }

  private static int bitOffset(long address) {
    return ((int) address & 3) * Byte.SIZE;
  }

  private static int lowBytes(int bytes) {
    return -1 >>> (Integer.SIZE - bytes * Byte.SIZE);
  }
}
