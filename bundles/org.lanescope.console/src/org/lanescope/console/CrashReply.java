package org.lanescope.console;

import java.util.Comparator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lanescope.console.report.TextReport;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.CrashReport;
import org.lanescope.core.GpuFault;
import org.lanescope.core.SourceLine;
import org.lanescope.core.StopReason;

/** A crash report as the console and the command line answer with it. */
public final class CrashReply {
  private CrashReply() {}

  public static Reply of(CrashReport report) {
    return new Fields()
        .with("signature", report.signature())
        .with("faults", report.faults().stream().map(CrashReply::fault).toList())
        .with("waveCount", report.waveCount())
        .with("groups", report.groups().stream().map(CrashReply::group).toList())
        .with(
            "suspects",
            report.groups().stream()
                .flatMap(group -> group.suspects().stream())
                .sorted(Comparator.comparing(suspect -> suspect.lanes().isEmpty()))
                .map(CrashReply::suspect)
                .toList())
        .with("findings", report.findings())
        .with("nextRun", report.nextRun())
        .with("warnings", report.warnings())
        .reply(TextReport.of(report));
  }

  private static Map<String, @Nullable Object> fault(CrashReport.RankedFault ranked) {
    GpuFault fault = ranked.fault();
    return new Fields()
        .with("address", fault.address() == null ? null : Fields.hex(fault.address()))
        .with("reason", fault.reason())
        .with("node", fault.node())
        .with("rank", ranked.rank())
        .with("kernel", fault.kernel())
        .with("details", fault.details())
        .toMap();
  }

  private static Map<String, @Nullable Object> group(CrashReport.Group group) {
    CodeLocation location = group.location();
    return new Fields()
        .with("kernel", group.kernel())
        .with("offset", group.offset())
        .with("reasons", group.reasons().stream().map(StopReason::name).toList())
        .with("count", group.count())
        .with("ranks", group.ranks())
        .with("pc", location == null ? null : Fields.hex(location.address()))
        .with("exact", group.exact())
        .withLocation(location)
        .with("instruction", group.instruction())
        .with("wave", group.example() == null ? null : group.example().id().value())
        .with("suspects", group.suspects().stream().map(CrashReply::suspect).toList())
        .toMap();
  }

  private static Map<String, @Nullable Object> suspect(CrashReport.Suspect suspect) {
    SourceLine line = suspect.line();
    return new Fields()
        .with("instruction", suspect.instruction())
        .with("distance", suspect.distance())
        .with("file", line == null ? null : line.file())
        .with("line", line == null ? null : line.line())
        .with("caveat", suspect.caveat())
        .with(
            "lanes",
            suspect.lanes().stream()
                .map(
                    lane ->
                        new Fields()
                            .with("wave", lane.wave().id().value())
                            .with("lane", lane.lane())
                            .with("address", Fields.hex(lane.address()))
                            .with("rank", lane.wave().rank())
                            .toMap())
                .toList())
        .toMap();
  }
}
