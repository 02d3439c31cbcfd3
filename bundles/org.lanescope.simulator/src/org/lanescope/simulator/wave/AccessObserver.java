package org.lanescope.simulator.wave;

/**
 * Stands between the waves and their memory instructions. It is compiled into the code, so there is
 * nothing to pay while there is none.
 */
@FunctionalInterface
public interface AccessObserver {
  /**
   * Executes the operation, and says how the wave goes on.
   *
   * @param pc the address of the instruction
   */
  Flow execute(MemoryOperation operation, Wavefront wave, long pc);
}
