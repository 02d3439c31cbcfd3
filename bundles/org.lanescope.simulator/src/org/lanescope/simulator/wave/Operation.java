package org.lanescope.simulator.wave;

/**
 * An instruction that is ready to run, and after which the wave goes on to the next one. All waves
 * share it, so it keeps no state.
 */
@FunctionalInterface
public interface Operation {
  /** Does nothing: for waits, hints and cache controls, as every access completes at once. */
  Operation NOTHING = wave -> {};

  /** Carries out the instruction, or throws a {@link WaveFault} before it has changed anything. */
  void execute(Wavefront wave);
}
