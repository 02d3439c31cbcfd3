package org.lanescope.corefile.wave;

/**
 * A wave's entry in the control stack. The waves of a workgroup must be adjacent.
 *
 * @param scratchSlot its place in its engine's part of the scratch ring, or {@link #NO_SCRATCH}
 */
public record WaveSlot(
    WaveShape shape, boolean firstInGroup, boolean lastInGroup, int engine, int scratchSlot) {
  public static final int NO_SCRATCH = -1;
}
