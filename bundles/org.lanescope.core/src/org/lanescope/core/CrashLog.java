package org.lanescope.core;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What a log says of one process. It is a read-only target: addresses mean nothing outside their
 * process, so a log of several ranks gives several.
 */
public interface CrashLog extends Target, FaultReporting {
  /** The file that it came from. */
  String origin();

  OptionalInt rank();

  /** The kernel that the wave's own header names. */
  Optional<String> kernelOf(WaveId wave);

  /** The kernel that the headers of the dispatch's waves name. */
  Optional<String> kernelOf(DispatchId dispatch);

  List<CodeExcerpt> excerpts();

  /** Waves that the log counts but does not print, as version 1 of the agent does. */
  List<Tally> unprintedWaves();

  /** The last kernel that the runtime's own logging shows being launched. */
  Optional<String> lastLaunch();

  /** Whether the runtime said that the debug agent could not be loaded. */
  boolean agentFailedToLoad();

  /** Whole sentences on what was cut, interleaved or not understood. */
  List<String> warnings();

  @Override
  default boolean holdsGlobalMemory() {
    return false;
  }

  /** Some waves at one pc. */
  record Tally(long pc, Set<StopReason> reasons, int count) {}
}
