package org.lanescope.core;

import java.util.Locale;

/**
 * How far a dispatch has come.
 *
 * @param kernel its name, as the user wrote it
 * @param finished how many of the workgroups have ended
 * @param instructions how many all its waves have executed, which grows even in an endless loop
 */
public record DispatchProgress(
    DispatchId dispatch, String kernel, long finished, long workgroups, long instructions) {
  /** Shows progress to the user. */
  public interface Listener {
    /** Comes a few times a second. */
    default void progressed(DispatchProgress progress) {}

    /** Comes after the last progress, and before anything that the program then prints. */
    default void progressEnded() {}
  }

  /** Such as "12 of 4,096 workgroups done, 35 million instructions". */
  public String describe() {
    return String.format(
        Locale.ROOT,
        "%,d of %,d workgroups done, %,d million instructions",
        finished,
        workgroups,
        instructions / 1_000_000);
  }
}
