package org.lanescope.core;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A fault that any number of processes reported in the same words.
 *
 * @param ranks those that are known, rising
 */
public record FoldedFault(GpuFault fault, int count, List<Integer> ranks) {
  /** In the order in which each first came. */
  public static List<FoldedFault> of(CrashReport report) {
    Map<GpuFault, List<CrashReport.RankedFault>> alike =
        report.faults().stream()
            .collect(
                Collectors.groupingBy(
                    CrashReport.RankedFault::fault, LinkedHashMap::new, Collectors.toList()));
    return alike.values().stream().map(FoldedFault::fold).toList();
  }

  private static FoldedFault fold(List<CrashReport.RankedFault> alike) {
    List<Integer> ranks =
        alike.stream().flatMap(each -> Stream.ofNullable(each.rank())).distinct().sorted().toList();
    return new FoldedFault(alike.getFirst().fault(), alike.size(), ranks);
  }
}
