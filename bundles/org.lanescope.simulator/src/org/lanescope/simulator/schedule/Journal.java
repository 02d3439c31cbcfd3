package org.lanescope.simulator.schedule;

import java.util.function.LongSupplier;
import org.lanescope.core.WaveId;
import org.lanescope.simulator.launch.HostEffects;

/** Hears all that decides the order of a dispatch's instructions, as it happens. */
public interface Journal extends HostEffects {
  /** For a scheduler that nobody records. */
  Journal NONE = LongSupplier::getAsLong;

  /** A dispatch is there, and has no wave yet. */
  default void dispatchStarted() {}

  default void dispatchEnded() {}

  /** So many workgroups have started by now. */
  default void workgroupsStarted(long count) {}

  /** A wave has had a turn, which began at this reading of the clock, and all that follows it. */
  default void turnEnded(WaveId wave, long start) {}
}
