package org.lanescope.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the waves of one moment differ from those of an earlier one.
 *
 * @param changed the waves of both moments that moved, or whose registers differ
 * @param unchanged how many of both do not differ at all
 * @param barriers those that some waves wait at in the later moment, and others have not reached
 */
public record Comparison(
    List<WaveChange> changed,
    int unchanged,
    List<WaveName> ended,
    List<WaveName> started,
    List<LdsChange> lds,
    List<BarrierGap> barriers) {
  /** A wave by its id and, where known, its workgroup; with where it is. */
  public record WaveName(
      @Nullable Integer rank,
      WaveId id,
      @Nullable Dim3 workgroup,
      @Nullable CodeLocation location) {}

  /** One wave at both moments. Only registers that are available in both can differ. */
  public record WaveChange(
      WaveName before, WaveName after, boolean moved, List<Register> registers) {}

  /** The byte offsets of the 32-bit cells that differ, in the workgroup of this wave. */
  public record LdsChange(WaveName wave, List<Integer> cells) {}

  /** The waves of one workgroup that wait at a barrier, and those that they wait for. */
  public record BarrierGap(List<WaveName> waiting, List<WaveName> missing) {}
}
