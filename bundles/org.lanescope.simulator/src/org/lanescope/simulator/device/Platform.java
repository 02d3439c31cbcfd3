package org.lanescope.simulator.device;

import org.lanescope.core.Architecture;

/** What the simulator offers to a {@link Host}. */
public interface Platform {
  /**
   * The GPU. The first call decides its architecture. Throws {@code LanescopeException} for one
   * that is not supported, or that differs from the first.
   */
  Device device(Architecture architecture);

  /** Tells the user something, in whole sentences. */
  void notice(String message);
}
