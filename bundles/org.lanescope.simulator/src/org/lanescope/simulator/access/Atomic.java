package org.lanescope.simulator.access;

import org.lanescope.core.Address;
import org.lanescope.isa.Instruction;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Updates memory for one lane after another, lowest first.
 *
 * @param first the vector register of the first operand
 * @param second that of the second, for an update that has one
 * @param result where the old value goes, or {@link #NO_RESULT}
 */
record Atomic(AtomicUpdate update, int bytes, int first, int second, int result)
    implements Transfer {
  static final int NO_RESULT = -1;

  /** The register for the old value, which only some forms of an instruction return. */
  static int resultOf(Instruction instruction) {
    return instruction.destinations().isEmpty()
        ? NO_RESULT
        : Wavefront.vectorIndex(instruction.destination(0));
  }

  @Override
  public String noun() {
    return "atomic update";
  }

  @Override
  public void check(Memory memory, long[] addresses, long lanes) {
    Transfer.super.check(memory, addresses, lanes);
    long misaligned = 0;
    for (int lane = 0; lane < addresses.length; lane++) {
      misaligned |= (addresses[lane] & bytes - 1) == 0 ? 0 : lanes & 1L << lane;
    }
    if (misaligned != 0) {
      Address address =
          new Address(memory.space(), addresses[Long.numberOfTrailingZeros(misaligned)]);
      throw violation(address + ", which is not aligned", misaligned);
    }
  }

  @Override
  public void apply(Wavefront wave, Memory memory, long[] addresses, long lanes) {
    AtomicUpdate present = update.under(wave.mode());
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Long.numberOfTrailingZeros(rest);
      long x = operand(wave, first, lane);
      long y = operand(wave, second, lane);
      long old = memory.update(addresses[lane], lane, bytes, value -> present.apply(value, x, y));
      for (int i = 0; result != NO_RESULT && i < bytes / Integer.BYTES; i++) {
        wave.vector(result + i)[lane] = (int) (old >> i * Integer.SIZE);
      }
    }
  }

  private long operand(Wavefront wave, int register, int lane) {
    int low = wave.vector(register)[lane];
    return bytes == Long.BYTES
        ? Integer.toUnsignedLong(low) | (long) wave.vector(register + 1)[lane] << Integer.SIZE
        : low;
  }
}
