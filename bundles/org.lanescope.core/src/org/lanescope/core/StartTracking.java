package org.lanescope.core;

/** A target that starts workgroups in order, x running fastest, and counts them. */
public interface StartTracking {
  /** How many workgroups of a dispatch that is under way have started. */
  long startedWorkgroups(DispatchId dispatch);
}
