package org.lanescope.core;

import java.util.List;

/** What the simulator offers, for those who choose its settings. */
public final class SimulatedGpus {
  /** In order of preference. A new one goes last, so that saved launches keep their choice. */
  public static final List<Architecture> ARCHITECTURES =
      List.of(
          Architecture.GFX90A,
          Architecture.GFX1030,
          Architecture.GFX942,
          Architecture.GFX1100,
          Architecture.GFX1201);

  /** More than the largest GPU holds. */
  public static final int MAX_RESIDENT_WAVES = 16_384;

  private SimulatedGpus() {}
}
