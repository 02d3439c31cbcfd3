package org.lanescope.simulator.device;

/**
 * Where and how a kernel runs.
 *
 * @param gpu which of the GPUs, from 0
 * @param gpus how many of them the program sees
 * @param cooperative whether all workgroups are resident at once, and may wait for each other
 */
public record Placement(int gpu, int gpus, boolean cooperative) {
  /** An ordinary launch on the only GPU. */
  public static final Placement PLAIN = new Placement(0, 1, false);
}
