package org.lanescope.debugger.triage;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.core.CrashReport;
import org.lanescope.core.DispatchId;
import org.lanescope.core.GpuFault;
import org.lanescope.core.Wave;
import org.lanescope.debugger.Inspector;

/** Sums up what went wrong in one process, or in many. */
public final class Triage {
  private Triage() {}

  public static CrashReport of(List<Inspector> processes) {
    List<Subject> subjects = Subject.all(processes);
    Grouping grouping = new Grouping();
    subjects.forEach(grouping::add);
    List<CrashReport.Group> groups = grouping.largestFirst();
    List<CrashReport.RankedFault> faults = subjects.stream().flatMap(Triage::faultsOf).toList();
    Findings findings = new Findings(subjects, groups);
    return new CrashReport(
        Signature.of(groups, faults).orElse(null),
        faults,
        groups.stream().mapToLong(CrashReport.Group::count).sum(),
        groups,
        findings.sentences(),
        findings.settings(),
        subjects.stream()
            .flatMap(subject -> subject.log().stream())
            .flatMap(log -> log.warnings().stream())
            .distinct()
            .toList());
  }

  private static Stream<CrashReport.RankedFault> faultsOf(Subject subject) {
    List<GpuFault> faults = subject.faults();
    String faulted = faults.size() == 1 ? onlyFaultedKernel(subject) : null;
    return faults.stream()
        .map(
            fault ->
                new CrashReport.RankedFault(
                    subject.rank(),
                    new GpuFault(
                        fault.reason(),
                        fault.address(),
                        fault.node(),
                        fault.kernel() != null ? MangledNames.plainName(fault.kernel()) : faulted,
                        fault.details())));
  }

  private static @Nullable String onlyFaultedKernel(Subject subject) {
    Map<DispatchId, String> kernels = subject.kernels();
    List<String> names =
        subject.target().waves().stream()
            .filter(Wave::hasFaulted)
            .flatMap(
                wave ->
                    subject
                        .kernelOf(wave, kernels)
                        .or(() -> wave.pc().known().map(subject::functionAt))
                        .stream())
            .distinct()
            .toList();
    return names.size() == 1 ? names.getFirst() : null;
  }
}
