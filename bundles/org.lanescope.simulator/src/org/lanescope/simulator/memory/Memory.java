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
  public final long misses(long[] addresses, long lanes, int bytes) {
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
  public final long update(long address, int lane, int bytes, LongUnaryOperator function) {
    long old;
    do {
      old = bytes == Long.BYTES ? load64(address, lane) : word(address, lane);
    } while (!replace(address, lane, bytes, old, function.applyAsLong(old)));
    return old;
  }

  /**
   * Stores four or eight aligned bytes, unless another thread has changed them from {@code old}.
   */
  protected boolean replace(long address, int lane, int bytes, long old, long value) {
    setWord(address, lane, (int) value);
    if (bytes == Long.BYTES) {
      setWord(address + Integer.BYTES, lane, (int) (value >>> Integer.SIZE));
    }
    return true;
  }

  /**
   * Prepares an access to be served as a whole. If it cannot be, or would fault, the answer is no.
   *
   * @param bytes how many each lane accesses; less than a dword is served only in global memory
   */
  public abstract boolean locate(Footprint at, int bytes, boolean writes);

  /** Loads a dword for each lane of a located access, some whole dwords' bytes into it. */
  public abstract void read(Footprint at, int distance, int[] register);

  /** The reverse of {@link #read}. Of lanes with the same address, the highest wins. */
  public abstract void write(Footprint at, int distance, int[] register);

  /** Reads two dwords, which no other thread is seen to write one by one. */
  public void readPair(Footprint at, int distance, int[] low, int[] high) {
    read(at, distance, low);
    read(at, distance + Integer.BYTES, high);
  }

  /** The reverse of {@link #readPair}. */
  public void writePair(Footprint at, int distance, int[] low, int[] high) {
    write(at, distance, low);
    write(at, distance + Integer.BYTES, high);
  }

  /** Loads a dword for each of the lanes, from its own address plus an offset of whole dwords. */
  public final void gather(long[] addresses, int offset, long lanes, int[] register) {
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

  private void merge(long address, int lane, int bits, int mask) {
    int old;
    do {
      old = word(address, lane);
    } while (!replace(
        address & -Integer.BYTES, lane, Integer.BYTES, old, old & ~mask | bits & mask));
  }

  private static int bitOffset(long address) {
    return ((int) address & 3) * Byte.SIZE;
  }

  private static int lowBytes(int bytes) {
    return -1 >>> (Integer.SIZE - bytes * Byte.SIZE);
  }
}
