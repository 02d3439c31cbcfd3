package org.lanescope.simulator.access;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.AddressSpace;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.memory.Apertures;
import org.lanescope.simulator.memory.Footprint;
import org.lanescope.simulator.memory.Memories;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.Wavefront;

/**
 * How an instruction forms each lane's address: a part that all lanes share, plus a vector register
 * or a pair of them. Offsets into LDS and private memory wrap at 32 bits.
 *
 * @param register the first vector register
 * @param registers how many there are: 0, 1 or 2
 */
record Addressing(AddressSpace space, Shared shared, int register, int registers) {
  /**
   * The part of an address that all lanes share.
   *
   * @param interleaved whether the scalar counts the bytes of all lanes together
   */
  record Shared(ScalarSource scalar, boolean interleaved, int offset) {
    static Shared constant(int offset) {
      return new Shared(ScalarSource.of(new Operand.Off()), false, offset);
    }

    long read(Wavefront wave) {
      return offset
          + (interleaved
              ? scalar.read32(wave) >> Integer.numberOfTrailingZeros(wave.size())
              : scalar.read64(wave));
    }
  }

  /** With {@code vector} as the lanes' own part, which may be off. */
  static Addressing of(AddressSpace space, Shared shared, Operand vector) {
    return vector instanceof Operand.Off
        ? new Addressing(space, shared, 0, 0)
        : new Addressing(space, shared, Wavefront.vectorIndex(vector), vector.registers());
  }

  /**
   * Aims a footprint at the addresses of one or more lanes.
   *
   * @return the memory that they lead to, or null if they are too far apart for a footprint
   */
  @Nullable Memory aim(Wavefront wave, long lanes, Footprint at) {
    int lowest = Long.numberOfTrailingZeros(lanes);
    long address = shared.read(wave);
    if (registers == 0) {
      address &= wrap();
      at.aim(lanes, Memories.offset(space, address));
      return wave.memories().at(space, address);
    }
    int[] low = wave.vector(register);
    int[] high = registers == 2 ? wave.vector(register + 1) : null;
    address += high == null ? 0 : (long) high[lowest] << Integer.SIZE;
    address = address + Integer.toUnsignedLong(low[lowest]) & wrap();
    return at.aim(lanes, Memories.offset(space, address), low, high, wrap() != -1)
        ? wave.memories().at(space, address)
        : null;
  }

  /** The addresses of all lanes, active or not, in the wave's own buffer. */
  long[] ofAllLanes(Wavefront wave) {
    long[] addresses = wave.addresses();
    long base = shared.read(wave);
    long wrap = wrap();
    if (registers == 0) {
      Arrays.fill(addresses, base & wrap);
      return addresses;
    }
    int[] low = wave.vector(register);
    for (int lane = 0; lane < addresses.length; lane++) {
      addresses[lane] = base + Integer.toUnsignedLong(low[lane]) & wrap;
    }
    if (registers == 2) {
      int[] high = wave.vector(register + 1);
      for (int lane = 0; lane < addresses.length; lane++) {
        addresses[lane] += (long) high[lane] << Integer.SIZE;
      }
    }
    return addresses;
  }

  private long wrap() {
    return space == AddressSpace.LOCAL || space == AddressSpace.PRIVATE_LANE
        ? Apertures.LAST_OFFSET
        : -1;
  }
}
