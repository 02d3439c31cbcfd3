package org.lanescope.simulator.memory;

import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;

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
  public long misses(long[] addresses, long lanes, int bytes) {
    // One pass without branches clears nearly every access, whichever lanes are active.
    long last = (long) words.length * Integer.BYTES - bytes;
    long negative = 0;
    for (long address : addresses) {
      negative |= address | last - address;
    }
    return negative >= 0 ? 0 : super.misses(addresses, lanes, bytes);
  }

  @Override
  public void gather(long[] addresses, int offset, long lanes, int[] register) {
    if (Long.bitCount(lanes) < register.length || !allAligned(addresses)) {
      super.gather(addresses, offset, lanes, register);
      return;
    }
    for (int lane = 0; lane < register.length; lane++) {
      register[lane] = words[(int) addresses[lane] + offset >> 2];
    }
  }

  private static boolean allAligned(long[] addresses) {
    long bits = 0;
    for (long address : addresses) {
      bits |= address;
    }
    return bits % Integer.BYTES == 0;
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
