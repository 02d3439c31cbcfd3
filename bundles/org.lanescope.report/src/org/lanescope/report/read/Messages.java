package org.lanescope.report.read;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.core.CrashLog;
import org.lanescope.core.GpuFault;

/** What the runtimes, and version 1 of the agent, said of one process. */
final class Messages {
  private static final int MAX_NOTES = 8;

  final FaultList faults = new FaultList();
  final List<CrashLog.Tally> tallies = new ArrayList<>();
  final Set<String> warnings = new LinkedHashSet<>();
  @Nullable String lastLaunch;
  boolean agentFailedToLoad;

  /** The fault that the next lines may go on about, and the line that began it. */
  FaultList.@Nullable Draft current;

  FaultList.@Nullable Wording currentWording;
  long currentLine;

  private final Set<String> kernels = new LinkedHashSet<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private int kernelMentions;

  /** A kernel that was running at a fault. The line may come before the fault's own, or after. */
  void nameKernel(String kernel) {
    kernelMentions++;
    if (kernels.size() < MAX_NOTES) {
      kernels.add(kernel);
    }
  }

  boolean namesKernel() {
    return kernelMentions > 0;
  }

  void note(String phrase) {
    if (notes.size() < MAX_NOTES) {
      notes.add(phrase);
    }
  }

  /** Whether they show that something went wrong. */
  boolean showTrouble() {
    return !faults.all().isEmpty() || !tallies.isEmpty() || agentFailedToLoad;
  }

  /** A kernel that was named apart is a fault's only if it can be no other. */
  List<GpuFault> finish() {
    List<FaultList.Draft> drafts = faults.all();
    boolean certain = kernels.size() == 1 && kernelMentions >= drafts.size();
    for (FaultList.Draft draft : drafts) {
      if (draft.kernel == null && certain) {
        draft.kernel = kernels.iterator().next();
      } else if (draft.kernel == null) {
        kernels.forEach(kernel -> draft.detail("perhaps in " + MangledNames.plainName(kernel)));
      }
      if (drafts.size() == 1 && kernels.size() <= 1 || certain) {
        notes.forEach(draft::detail);
      }
    }
    if (faults.isFull()) {
      warnings.add("Only the first " + FaultList.MAX_FAULTS + " faults of a process were read.");
    }
    return drafts.stream().map(FaultList.Draft::toFault).toList();
  }
}
