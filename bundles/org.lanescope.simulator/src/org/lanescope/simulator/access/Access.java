package org.lanescope.simulator.access;

import org.lanescope.core.AddressSpace;
import org.lanescope.simulator.memory.Apertures;
import org.lanescope.simulator.memory.Footprint;
import org.lanescope.simulator.memory.Memories;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.MemoryOperation;
import org.lanescope.simulator.wave.Wavefront;

/** A transfer at one address for each active lane. All lanes are checked before any is served. */
record Access(Addressing addressing, Transfer transfer) implements MemoryOperation {
  @Override
  public void execute(Wavefront wave) {
    long lanes = wave.exec();
    if (lanes != 0 && !(transfer instanceof Move move && applyAsWhole(wave, move, lanes))) {
      applyByLane(wave, lanes);
    }
  }

  private boolean applyAsWhole(Wavefront wave, Move move, long lanes) {
    Footprint at = wave.workspace().footprint();
    Memory memory = addressing.aim(wave, lanes, at);
    if (memory == null || !memory.locate(at, move.bytes(), move instanceof Store)) {
      return false;
    }
    move.apply(wave, memory, at, 0);
    return true;
  }

  private void applyByLane(Wavefront wave, long lanes) {
    long[] addresses = addressing.ofAllLanes(wave);
    if (addressing.space() == AddressSpace.GENERIC) {
      applyThroughApertures(wave, addresses, lanes);
    } else {
      Memory memory = wave.memories().at(addressing.space(), 0);
      transfer.check(memory, addresses, lanes);
      transfer.apply(wave, memory, addresses, lanes);
    }
  }

  @Override
  public void foresee(Wavefront wave, Accesses accesses) {
    long[] addresses = addressing.ofAllLanes(wave);
    long rest = wave.exec();
    if (addressing.space() != AddressSpace.GENERIC) {
      transfer.foresee(accesses, memoryOf(wave, 0), addresses, rest);
      return;
    }
    if (rest != 0 && areInOneWindow(addresses, rest)) {
      long first = addresses[Long.numberOfTrailingZeros(rest)];
      long base = first - Apertures.offsetOf(first);
      for (int lane = 0; lane < addresses.length; lane++) {
        addresses[lane] -= base;
      }
      transfer.foresee(accesses, memoryOf(wave, first), addresses, rest);
      return;
    }
    foreseeByMemory(wave, accesses, addresses);
  }

  private static boolean areInOneWindow(long[] addresses, long lanes) {
    long first = addresses[Long.numberOfTrailingZeros(lanes)];
    long differences = 0;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      differences |= addresses[Long.numberOfTrailingZeros(rest)] ^ first;
    }
    return Apertures.baseOf(differences) == 0;
  }

  private void foreseeByMemory(Wavefront wave, Accesses accesses, long[] addresses) {
    long rest = wave.exec();
    while (rest != 0) {
      Memory memory = memoryOf(wave, addresses[Long.numberOfTrailingZeros(rest)]);
      long lanes = 0;
      for (int lane = 0; lane < addresses.length; lane++) {
        if ((rest >>> lane & 1) != 0 && memoryOf(wave, addresses[lane]) == memory) {
          lanes |= 1L << lane;
          addresses[lane] = Memories.offset(addressing.space(), addresses[lane]);
        }
      }
      transfer.foresee(accesses, memory, addresses, lanes);
      rest &= ~lanes;
    }
  }

  private Memory memoryOf(Wavefront wave, long address) {
    return wave.memories().at(addressing.space(), address);
  }

  private void applyThroughApertures(Wavefront wave, long[] addresses, long lanes) {
    long inLds = 0;
    long inScratch = 0;
    for (int lane = 0; lane < addresses.length; lane++) {
      long base = Apertures.baseOf(addresses[lane]);
      inLds |= base == Apertures.SHARED_BASE ? 1L << lane : 0;
      inScratch |= base == Apertures.PRIVATE_BASE ? 1L << lane : 0;
      addresses[lane] = Apertures.offsetOf(addresses[lane]);
    }
    long inGlobal = ~(inLds | inScratch);
    Memories memories = wave.memories();
    transfer.check(memories.global(), addresses, lanes & inGlobal);
    transfer.check(memories.lds(), addresses, lanes & inLds);
    transfer.check(memories.scratch(), addresses, lanes & inScratch);
    transfer.apply(wave, memories.global(), addresses, lanes & inGlobal);
    transfer.apply(wave, memories.lds(), addresses, lanes & inLds);
    transfer.apply(wave, memories.scratch(), addresses, lanes & inScratch);
  }
}
