package org.lanescope.simulator.access;

import java.util.Arrays;
import java.util.function.ToLongFunction;
import org.lanescope.core.AddressSpace;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.memory.Apertures;
import org.lanescope.simulator.wave.Wavefront;

/**
 * How an instruction forms each lane's address: a part that all lanes share, plus a vector register
 * or a pair of them. Offsets into LDS and private memory wrap at 32 bits.
 *
 * @param register the first vector register
 * @param registers how many there are: 0, 1 or 2
 */
record Addressing(
    AddressSpace space, ToLongFunction<Wavefront> shared, int register, int registers) {
  /** With {@code vector} as the lanes' own part, which may be off. */
  static Addressing of(AddressSpace space, ToLongFunction<Wavefront> shared, Operand vector) {
    return vector instanceof Operand.Off
        ? new Addressing(space, shared, 0, 0)
        : new Addressing(space, shared, Wavefront.vectorIndex(vector), vector.registers());
  }

  /** Whether all the lanes, of which there is at least one, have the same address. */
  boolean isUniform(Wavefront wave, long lanes) {
    for (int i = 0; i < registers; i++) {
      if (!allEqual(wave.vector(register + i), lanes)) {
        return false;
      }
    }
    return true;
  }

  long ofLane(Wavefront wave, int lane) {
    long own = 0;
    for (int i = 0; i < registers; i++) {
      own |= Integer.toUnsignedLong(wave.vector(register + i)[lane]) << i * Integer.SIZE;
    }
    return shared.applyAsLong(wave) + own & wrap();
  }

  /** The addresses of all lanes, active or not, in the wave's own buffer. */
  long[] ofAllLanes(Wavefront wave) {
    long[] addresses = wave.addresses();
    long base = shared.applyAsLong(wave);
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

  private static boolean allEqual(int[] values, long lanes) {
    int count = values.length;
    if (Long.bitCount(lanes) == count) {
      return Arrays.equals(values, 0, count - 1, values, 1, count);
    }
    int first = values[Long.numberOfTrailingZeros(lanes)];
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      if (values[Long.numberOfTrailingZeros(rest)] != first) {
        return false;
      }
    }
    return true;
  }
}
