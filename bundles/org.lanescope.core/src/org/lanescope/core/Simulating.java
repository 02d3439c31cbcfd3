package org.lanescope.core;

/** A target that computes on this machine's processor, so that a dispatch can take long. */
public interface Simulating extends ControlledTarget {
  /** Gives up a repeatable order of waves for speed, which suits a program that is not debugged. */
  void useAllCores();

  /** Tells a listener of each dispatch that has run for a second, on the target's thread. */
  void reportProgressTo(DispatchProgress.Listener listener);
}
