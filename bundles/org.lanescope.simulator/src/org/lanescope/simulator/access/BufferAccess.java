package org.lanescope.simulator.access;

import org.lanescope.core.AddressSpace;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.memory.Apertures;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.memory.PrivateMemory;
import org.lanescope.simulator.wave.MemoryOperation;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.WaveFault;
import org.lanescope.simulator.wave.Wavefront;

/**
 * A MUBUF instruction. Its resource descriptor says whether it reaches the lane's private memory or
 * a raw buffer, past whose end loads give zero and stores are dropped.
 *
 * @param inBuffer each lane's offset in a raw buffer, which is what is checked against its size
 */
record BufferAccess(
    BufferResource resource, ScalarSource scalarOffset, Access toPrivate, Addressing inBuffer)
    implements MemoryOperation {
  static MemoryOperation of(Instruction instruction, Transfer transfer) {
    Operand vector = instruction.source(0);
    ScalarSource scalar = ScalarSource.of(instruction.source(2));
    int offset = instruction.modifier(Modifier.OFFSET);
    Addressing inPrivate =
        Addressing.of(
            AddressSpace.PRIVATE_LANE, new Addressing.Shared(scalar, true, offset), vector);
    return new BufferAccess(
        new BufferResource(((Operand.Scalar) instruction.source(1)).index()),
        scalar,
        new Access(inPrivate, transfer),
        Addressing.of(AddressSpace.GLOBAL, Addressing.Shared.constant(offset), vector));
  }

  @Override
  public void execute(Wavefront wave) {
    if (resource.isPrivate(wave)) {
      toPrivate.execute(wave);
    } else if (!resource.isRaw(wave)) {
      throw WaveFault.illegal(wave, "the simulator does not implement buffers with a stride");
    } else {
      accessRawBuffer(wave, toPrivate.transfer());
    }
  }

  @Override
  public void foresee(Wavefront wave, Accesses accesses) {
    if (resource.isPrivate(wave)) {
      toPrivate.foresee(wave, accesses);
    } else {
      long[] addresses = inBuffer.ofAllLanes(wave);
      long inside = locate(wave, toPrivate.transfer(), addresses);
      toPrivate.transfer().foresee(accesses, wave.memories().global(), addresses, inside);
    }
  }

  /** Turns offsets in a raw buffer into addresses, and returns the lanes that are inside it. */
  private long locate(Wavefront wave, Transfer transfer, long[] addresses) {
    long base = resource.start(wave) + Integer.toUnsignedLong(scalarOffset.read32(wave));
    long size = resource.bytes(wave);
    long inside = 0;
    for (long rest = wave.exec(); rest != 0; rest &= rest - 1) {
      int lane = Long.numberOfTrailingZeros(rest);
      long offset = addresses[lane] & Apertures.LAST_OFFSET;
      if (offset < size && offset + transfer.bytes() > size) {
        throw WaveFault.illegal(
            wave, "the simulator does not implement an access across a buffer's end");
      }
      inside |= offset < size ? 1L << lane : 0;
      addresses[lane] = offset < size ? base + offset : 0;
    }
    return inside;
  }

  private void accessRawBuffer(Wavefront wave, Transfer transfer) {
    long[] addresses = inBuffer.ofAllLanes(wave);
    long inside = locate(wave, transfer, addresses);
    transfer.check(wave.memories().global(), addresses, inside);
    transfer.apply(wave, wave.memories().global(), addresses, inside);
    if (inside != wave.exec()) {
      Memory nowhere = new PrivateMemory(4 * Integer.BYTES, wave.size());
      transfer.apply(wave, nowhere, addresses, wave.exec() & ~inside);
    }
  }
}
