package org.lanescope.debugger.triage;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CrashReport;
import org.lanescope.core.GpuFault;

/**
 * A short name for a crash, made of what does not change between runs: no address, rank or wave,
 * and no offset of a memory fault, whose pc drifts.
 */
final class Signature {
  private Signature() {}

  static Optional<String> of(List<CrashReport.Group> groups, List<CrashReport.RankedFault> faults) {
    Stream<String> facts =
        groups.stream().anyMatch(CrashReport.Group::hasFaulted)
            ? groups.stream().filter(CrashReport.Group::hasFaulted).map(Signature::facts)
            : faults.stream().map(ranked -> facts(ranked.fault()));
    String all = facts.distinct().sorted().collect(Collectors.joining("\n"));
    CRC32 sum = new CRC32();
    sum.update(all.getBytes(StandardCharsets.UTF_8));
    return all.isEmpty()
        ? Optional.empty()
        : Optional.of(HexFormat.of().toHexDigits((int) sum.getValue()));
  }

  private static String facts(CrashReport.Group group) {
    return stem(group.kernel())
        + " "
        + group.reasons()
        + (Findings.isMemoryFault(group) ? "" : " " + group.offset());
  }

  private static String facts(GpuFault fault) {
    return stem(fault.kernel())
        + " "
        + fault.reason().replaceAll("0x\\p{XDigit}+", "")
        + " "
        + Objects.equals(fault.address(), 0L);
  }

  /** Logs print parameters and return types where debug information does not. */
  private static String stem(@Nullable String kernel) {
    return kernel == null
        ? ""
        : kernel
            .replace("(anonymous namespace)", "")
            .replaceFirst("(?s)[<(].*", "")
            .replaceFirst("omp target in (\\S+) @ (\\d+).*", "$1:$2")
            .strip()
            .replaceFirst(".* ", "");
  }
}
