package org.lanescope.testkit;

import java.util.List;

/** An architecture with one of its wave sizes. */
public record WaveKind(String architecture, int lanes) {
  /** All that the simulator runs. */
  public static final List<WaveKind> ALL =
      List.of(
          new WaveKind("gfx90a", 64),
          new WaveKind("gfx942", 64),
          new WaveKind("gfx1030", 32),
          new WaveKind("gfx1030", 64),
          new WaveKind("gfx1100", 32),
          new WaveKind("gfx1100", 64),
          new WaveKind("gfx1201", 32),
          new WaveKind("gfx1201", 64));

  /** With the wave size that compilers choose unless they are told otherwise. */
  public static WaveKind usual(String architecture) {
    return new WaveKind(architecture, architecture.startsWith("gfx9") ? 64 : 32);
  }

  public boolean isUsual() {
    return equals(usual(architecture));
  }

  @Override
  public String toString() {
    return architecture + " wave" + lanes;
  }
}
