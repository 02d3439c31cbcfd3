package org.lanescope.protocol;

import java.util.List;
import org.lanescope.core.Agent;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Dispatch;

/** The GPUs and what runs on them, in a size that does not grow with the number of waves. */
public record Overview(List<Agent> agents, List<DispatchSummary> dispatches) {
  /** A dispatch with no more waves than this lists them all. */
  public static final int FEW_WAVES = 16;

  /** The most groups that a dispatch lists. */
  public static final int MAX_GROUPS = 32;

  /**
   * A dispatch and its resident waves.
   *
   * @param launchedAt the host calls that fit it; none unless the host code is debugged
   * @param fewWaves all its waves if they are few, otherwise none
   * @param groups the largest groups, largest first
   */
  public record DispatchSummary(
      Dispatch dispatch,
      String kernel,
      List<CodeLocation> launchedAt,
      int waveCount,
      List<WaveRow> fewWaves,
      List<WaveGroup> groups) {}

  /** The waves that are on one line in one state; {@code first} stands for them. */
  public record WaveGroup(WaveRow first, int count) {}
}
