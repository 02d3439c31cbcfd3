package org.lanescope.simulator.wave;

/** An instruction that is ready to run, and that may jump or need the scheduler. */
@FunctionalInterface
public interface ControlOperation {
  /** Carries out the instruction. The wave's pc is already that of the next one. */
  Flow execute(Wavefront wave);

  /** Runs the operation and goes on. */
  static ControlOperation of(Operation operation) {
    return wave -> {
      operation.execute(wave);
      return Flow.CONTINUE;
    };
  }
}
