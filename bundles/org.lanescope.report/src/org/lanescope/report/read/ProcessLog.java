package org.lanescope.report.read;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CrashLog;
import org.lanescope.core.GpuFault;

/** All that was read of one process. */
final class ProcessLog {
  final LogFile file;
  final String key;
  final Dump dump;
  final List<GpuFault> faults = new ArrayList<>();
  final List<CrashLog.Tally> tallies = new ArrayList<>();
  final Set<String> warnings = new LinkedHashSet<>();
  @Nullable Integer rank;
  @Nullable String lastLaunch;
  boolean agentFailedToLoad;

  ProcessLog(LogFile file, String key, Dump dump, @Nullable Integer rank) {
    this.file = file;
    this.key = key;
    this.dump = dump;
    this.rank = rank;
  }

  /** Takes all but the faults. */
  void take(Messages messages) {
    tallies.addAll(messages.tallies);
    warnings.addAll(messages.warnings);
    lastLaunch = messages.lastLaunch;
    agentFailedToLoad = messages.agentFailedToLoad;
  }

  boolean mayBe(ProcessLog other) {
    return rank == null || other.rank == null || rank.equals(other.rank);
  }

  /** Takes over the other's messages, unless it is of another rank. Returns whether it did. */
  boolean absorb(ProcessLog other) {
    if (!mayBe(other)) {
      return false;
    }
    if (file != other.file && (rank == null || other.rank == null)) {
      warnings.add(
          "The fault in %s is taken to be that of the waves in %s."
              .formatted(other.file.name(), file.name()));
    }
    faults.addAll(other.faults);
    warnings.addAll(other.warnings);
    rank = rank != null ? rank : other.rank;
    lastLaunch = lastLaunch != null ? lastLaunch : other.lastLaunch;
    return true;
  }

  boolean hasOnlyMessages() {
    return dump.isEmpty() && tallies.isEmpty();
  }
}
