package org.lanescope.simulator.access;

import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.MemoryOperation;
import org.lanescope.simulator.wave.Wavefront;

/**
 * A load that goes to LDS and not to a register. Each lane gets the dword at M0, plus the
 * instruction's offset, plus four times its number.
 */
record LdsLoad(Width width, int offset) implements Transfer {
  private static final int LDS_ADDRESS_BITS = 0xffff;
  private static final Store DWORD =
      new Store(new Width(Integer.BYTES, false, Width.Part.WHOLE), 0);

  @Override
  public int bytes() {
    return width.bytes();
  }

  @Override
  public String noun() {
    return "read";
  }

  @Override
  public void apply(Wavefront wave, Memory memory, long[] addresses, long lanes) {
    Memory lds = wave.memories().lds();
    long[] targets = targets(wave);
    DWORD.check(lds, targets, wave.exec());
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Long.numberOfTrailingZeros(rest);
      int value = width.extend(memory.load(addresses[lane], lane, bytes()));
      lds.store(targets[lane], lane, Integer.BYTES, value);
    }
  }

  /** The access, which reads for this load, with its write told to observers too. */
  MemoryOperation through(MemoryOperation access) {
    return new MemoryOperation() {
      @Override
      public void execute(Wavefront wave) {
        access.execute(wave);
      }

      @Override
      public void foresee(Wavefront wave, Accesses accesses) {
        access.foresee(wave, accesses);
        DWORD.foresee(accesses, wave.memories().lds(), targets(wave), wave.exec());
      }
    };
  }

  private long[] targets(Wavefront wave) {
    long[] targets = new long[wave.size()];
    for (int lane = 0; lane < targets.length; lane++) {
      targets[lane] = (wave.m0() & LDS_ADDRESS_BITS) + offset + (long) lane * Integer.BYTES;
    }
    return targets;
  }
}
