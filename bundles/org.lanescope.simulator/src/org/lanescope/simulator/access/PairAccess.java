package org.lanescope.simulator.access;

import org.lanescope.simulator.memory.Footprint;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.MemoryOperation;
import org.lanescope.simulator.wave.Wavefront;

/** Two transfers in LDS for each lane, the second some bytes from the first. */
record PairAccess(Addressing addressing, int distance, Transfer first, Transfer second)
    implements MemoryOperation {
  @Override
  public void execute(Wavefront wave) {
    long lanes = wave.exec();
    if (lanes != 0 && !applyAsWhole(wave, lanes)) {
      applyByLane(wave);
    }
  }

  private boolean applyAsWhole(Wavefront wave, long lanes) {
    if (distance < 0 || !(first instanceof Move lower && second instanceof Move upper)) {
      return false;
    }
    Footprint at = wave.workspace().footprint();
    Memory lds = addressing.aim(wave, lanes, at);
    if (lds == null || !lds.locate(at, distance + upper.bytes(), upper instanceof Store)) {
      return false;
    }
    upper.apply(wave, lds, at, distance);
    lower.apply(wave, lds, at, 0);
    return true;
  }

  private void applyByLane(Wavefront wave) {
    Memory lds = wave.memories().lds();
    long[] addresses = addressing.ofAllLanes(wave);
    first.check(lds, addresses, wave.exec());
    second.check(lds, shift(addresses, distance), wave.exec());
    // With equal offsets, the hardware writes only the first value.
    second.apply(wave, lds, addresses, wave.exec());
    first.apply(wave, lds, shift(addresses, -distance), wave.exec());
  }

  @Override
  public void foresee(Wavefront wave, Accesses accesses) {
    Memory lds = wave.memories().lds();
    long[] addresses = addressing.ofAllLanes(wave);
    first.foresee(accesses, lds, addresses, wave.exec());
    second.foresee(accesses, lds, shift(addresses, distance), wave.exec());
  }

  private static long[] shift(long[] addresses, int distance) {
    for (int lane = 0; lane < addresses.length; lane++) {
      addresses[lane] += distance;
    }
    return addresses;
  }
}
