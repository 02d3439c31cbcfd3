package org.lanescope.core;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the evidence of a crash comes to.
 *
 * @param signature the same for the same crash in any run or rank; null if nothing went wrong
 * @param groups largest first
 * @param findings whole sentences on what the evidence proves
 * @param nextRun settings that would tell more, as {@code NAME=value}
 */
public record CrashReport(
    @Nullable String signature,
    List<RankedFault> faults,
    long waveCount,
    List<Group> groups,
    List<String> findings,
    List<String> nextRun,
    List<String> warnings) {

  /** This report with further warnings, each only once. */
  public CrashReport withWarnings(List<String> more) {
    return new CrashReport(
        signature,
        faults,
        waveCount,
        groups,
        findings,
        nextRun,
        Stream.concat(warnings.stream(), more.stream()).distinct().toList());
  }

  /** A fault of one process; its kernel is filled in where the waves name it. */
  public record RankedFault(@Nullable Integer rank, GpuFault fault) {}

  /**
   * Names a wave among several processes, which count from 0 in the order in which they were read.
   */
  public record WaveKey(int process, @Nullable Integer rank, WaveId id) {}

  /**
   * The waves of one kernel that are at one offset for the same reasons.
   *
   * @param offset of the pc in its function
   * @param location of the first wave; null if its pc is unavailable
   * @param count 0 where a log shows code but has lost its wave
   * @param example a wave to open: one with a lane in the faulting page, if any has
   * @param exact whether the pc is known to be at the instruction that stopped the waves
   * @param instruction the one at the pc
   * @param suspects those with lanes first, then the nearest to the pc
   * @param tested how many of the waves had their addresses tested
   */
  public record Group(
      @Nullable String kernel,
      @Nullable Long offset,
      @Nullable CodeLocation location,
      List<StopReason> reasons,
      long count,
      List<Integer> ranks,
      @Nullable WaveKey example,
      boolean exact,
      @Nullable String instruction,
      List<Suspect> suspects,
      int tested) {
    public boolean hasFaulted() {
      return reasons.stream().anyMatch(StopReason::isFatal);
    }
  }

  /**
   * A memory instruction that may have faulted.
   *
   * @param distance its address less the pc
   * @param lanes the active lanes whose address is in the faulting page or, if that is unknown, in
   *     no readable memory
   * @param caveat why the addresses may not be those that it used, or are unknown
   */
  public record Suspect(
      String instruction,
      long distance,
      @Nullable SourceLine line,
      List<LaneAddress> lanes,
      @Nullable String caveat) {}

  /** The address that one lane's registers give. */
  public record LaneAddress(WaveKey wave, int lane, long address) {}
}
