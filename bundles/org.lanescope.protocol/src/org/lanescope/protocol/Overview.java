package org.lanescope.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Agent;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Dispatch;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;

/**
 * The GPUs and what runs on them, in a size that does not grow with the number of waves.
 *
 * @param arrangement without the pinned waves that have ended
 * @param remark a sentence on waves that the filter could not test
 */
public record Overview(
    List<Agent> agents,
    List<DispatchSummary> dispatches,
    Arrangement arrangement,
    @Nullable String remark) {
  /** A dispatch with no more matching waves than this lists them all. */
  public static final int FEW_WAVES = 16;

  /** The most groups that a dispatch lists, and the most callees of a frame. */
  public static final int MAX_GROUPS = 32;

  /** The most frames in the merged stacks of a dispatch. */
  public static final int MAX_CALLS = 1024;

  /**
   * A dispatch and its resident waves.
   *
   * @param launchedAt the host calls that fit it; none unless the host code is debugged
   * @param matching how many of them pass the filter; the groups and calls hold only those
   * @param fewWaves all those if they are few, otherwise none
   * @param groups largest first; of too many, the largest and the smallest
   * @param calls the merged stacks if they are wanted, each frame followed by its callees
   */
  public record DispatchSummary(
      Dispatch dispatch,
      String kernel,
      List<CodeLocation> launchedAt,
      int waveCount,
      int matching,
      List<WaveRow> fewWaves,
      List<WaveRow> pinned,
      List<WaveGroup> groups,
      List<Call> calls) {}

  /**
   * The waves that are on one line in one state; {@code first} stands for them.
   *
   * @param unpinned the first two that are not pinned
   */
  public record WaveGroup(WaveRow first, int count, List<WaveId> unpinned) {}

  /**
   * A frame that waves share.
   *
   * @param depth 0 for the outermost
   * @param state that of the waves, if this is their innermost frame
   * @param frame its level in the stack of the first wave
   */
  public record Call(
      int depth, String place, @Nullable String state, int count, Wave first, int frame) {}
}
