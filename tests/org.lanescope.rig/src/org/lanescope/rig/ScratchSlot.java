package org.lanescope.rig;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.MemorySegment;
import org.lanescope.simulator.memory.PrivateMemory;

/** A wave's private memory in its queue's scratch ring: a row of all lanes for each word. */
final class ScratchSlot extends PrivateMemory {
  private final MemorySegment rows;
  private final int lanes;

  ScratchSlot(MemorySegment rows, int bytesPerLane, int lanes) {
    super(bytesPerLane, lanes);
    this.rows = rows;
    this.lanes = lanes;
  }

  @Override
  public void loadUniform(long address, long active, int[] register) {
    for (long rest = active; rest != 0; rest &= rest - 1) {
      int lane = Long.numberOfTrailingZeros(rest);
      register[lane] = word(address, lane);
    }
  }

  @Override
  public void storeUniform(long address, long active, int[] register) {
    for (long rest = active; rest != 0; rest &= rest - 1) {
      int lane = Long.numberOfTrailingZeros(rest);
      setWord(address, lane, register[lane]);
    }
  }

  @Override
  protected int word(long address, int lane) {
    return rows.getAtIndex(JAVA_INT, address / Integer.BYTES * lanes + lane);
  }

  @Override
  protected void setWord(long address, int lane, int value) {
    rows.setAtIndex(JAVA_INT, address / Integer.BYTES * lanes + lane, value);
  }
}
