package org.lanescope.crash.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.CrashReport;
import org.lanescope.core.FoldedFault;
import org.lanescope.core.NameFolding;
import org.lanescope.core.StopReason;
import org.lanescope.core.Wording;
import org.lanescope.crash.ui.Page.Style;

/** Lays a crash report out as a page, the answer first. */
final class ReportWriter {
  private static final int MAX_FAULTS = 4;
  private static final int MAX_ITEMS = 100;
  private static final int MAX_WAVES = 4;
  private static final String GAP = "   ";
  private static final String OTHER_WAYS =
      "\"lanescope capture -- COMMAND\" also gives each process its own file. A launch's HSA Tools"
          + " tab copies such settings for srun or a container.";

  private final Page page = new Page();

  private ReportWriter() {}

  static Page write(CrashReport report) {
    var writer = new ReportWriter();
    List<CrashReport.Group> groups = Wording.byInterest(report.groups());
    List<FoldedFault> faults = FoldedFault.of(report);
    int shown = Math.min(MAX_FAULTS, faults.size());
    writer.page.line().add(Style.TITLE, title(report, groups));
    writer.page.line().add(Style.DIM, Wording.headline(report));
    writer.section("Faults", faults.subList(0, shown), writer::fault);
    writer.section("Waves", groups, writer::group);
    writer.section(
        "What this shows",
        report.findings(),
        finding -> writer.page.line().add(Style.PLAIN, finding));
    writer.section(
        "Warnings", report.warnings(), warning -> writer.page.line().add(Style.PLAIN, warning));
    writer.section(
        "For the next run",
        report.nextRun(),
        setting -> writer.page.card(1).add(Style.CODE, Wording.export(setting)));
    if (!report.nextRun().isEmpty()) {
      writer.page.line().add(Style.DIM, OTHER_WAYS);
    }
    writer.section("Further faults", faults.subList(shown, faults.size()), writer::fault);
    return writer.page;
  }

  private static String title(CrashReport report, List<CrashReport.Group> groups) {
    Optional<CrashReport.Group> worst =
        groups.stream().filter(CrashReport.Group::hasFaulted).findFirst();
    if (worst.isEmpty()) {
      return report.faults().isEmpty() ? "No fault is recorded" : "The GPU reported a fault";
    }
    CrashReport.Group group = worst.get();
    String reason =
        group.reasons().stream().filter(StopReason::isFatal).findFirst().orElseThrow().label();
    return reason.substring(0, 1).toUpperCase(Locale.ROOT)
        + reason.substring(1)
        + (group.kernel() == null ? "" : " in " + NameFolding.fold(group.kernel()));
  }

  private <T> void section(String title, List<T> items, Consumer<T> write) {
    if (!items.isEmpty()) {
      page.heading(title);
      items.stream().limit(MAX_ITEMS).forEach(write);
    }
    if (items.size() > MAX_ITEMS) {
      page.line()
          .add(Style.DIM, (items.size() - MAX_ITEMS) + " more are in \"lanescope report --json\".");
    }
  }

  private void fault(FoldedFault folded) {
    page.line().add(Style.PLAIN, Wording.fault(folded));
    if (!folded.fault().details().isEmpty()) {
      page.line().add(Style.DIM, String.join("; ", folded.fault().details()));
    }
  }

  private void group(CrashReport.Group group) {
    if (page.lines().getLast().card()) {
      page.line();
    }
    CrashReport.WaveKey example = group.example();
    Page.Line head =
        page.card(1).add(group.hasFaulted() ? Style.ALARM : Style.STRONG, Wording.group(group));
    if (example != null) {
      head.add(Style.PLAIN, GAP)
          .add(
              Style.LINK,
              "Open wave " + example.id() + ofRank(group, example),
              new Page.Link(example, firstBadLane(group, example)));
    }
    String kernel = group.kernel();
    if (kernel != null && !NameFolding.fold(kernel).equals(kernel)) {
      page.card(2).add(Style.DIM, kernel);
    }
    place(group);
    if (group.instruction() != null) {
      page.card(2).add(Style.CODE, group.instruction());
    }
    group.suspects().forEach(this::suspect);
    if (group.tested() > 0
        && group.suspects().stream().allMatch(suspect -> suspect.lanes().isEmpty())) {
      page.card(2)
          .add(
              Style.DIM,
              "No active lane of the "
                  + Wording.count(group.tested(), "wave")
                  + " tested is known to hold a bad address.");
    }
  }

  private static String ofRank(CrashReport.Group group, CrashReport.WaveKey wave) {
    return group.ranks().size() > 1 && wave.rank() != null ? " of rank " + wave.rank() : "";
  }

  private void place(CrashReport.Group group) {
    CodeLocation location = group.location();
    Page.Line line = page.card(2);
    if (location == null) {
      line.add(Style.DIM, "The pc is unavailable.");
      return;
    }
    if (Wording.isInCallee(group, location)) {
      line.add(Style.PLAIN, "In " + NameFolding.fold(String.valueOf(location.function())) + GAP);
    }
    if (location.line() != null) {
      line.add(Style.STRONG, location.line() + GAP);
    }
    line.add(
        Style.DIM,
        "pc "
            + Wording.hex(location.address())
            + (group.offset() == null ? "" : " <+" + group.offset() + ">"));
    if (group.hasFaulted()) {
      line.add(
          group.exact() ? Style.GOOD : Style.DIM,
          GAP + (group.exact() ? "exact" : "maybe past the instruction that faulted"));
    }
  }

  private static @Nullable Integer firstBadLane(CrashReport.Group group, CrashReport.WaveKey wave) {
    return group.suspects().stream()
        .flatMap(suspect -> suspect.lanes().stream())
        .filter(lane -> lane.wave().equals(wave))
        .map(CrashReport.LaneAddress::lane)
        .findFirst()
        .orElse(null);
  }

  private void suspect(CrashReport.Suspect suspect) {
    boolean guilty = !suspect.lanes().isEmpty();
    page.card(2)
        .add(guilty ? Style.ALARM : Style.DIM, guilty ? "Suspect: " : "Also possible: ")
        .add(Style.CODE, suspect.instruction())
        .add(Style.DIM, Wording.suspect(suspect).substring(suspect.instruction().length()));
    Map<CrashReport.WaveKey, List<CrashReport.LaneAddress>> waves =
        suspect.lanes().stream()
            .collect(
                Collectors.groupingBy(
                    CrashReport.LaneAddress::wave, LinkedHashMap::new, Collectors.toList()));
    waves.entrySet().stream()
        .limit(MAX_WAVES)
        .forEach(entry -> lanes(entry.getKey(), entry.getValue()));
    if (waves.size() > MAX_WAVES) {
      page.card(3).add(Style.DIM, "and in " + Wording.count(waves.size() - MAX_WAVES, "more wave"));
    }
  }

  private void lanes(CrashReport.WaveKey wave, List<CrashReport.LaneAddress> lanes) {
    page.card(3).add(Style.PLAIN, "Bad address in " + Wording.lanes(wave, lanes));
    Page.Line line = page.card(3).add(Style.DIM, "Open lane");
    for (CrashReport.LaneAddress lane : lanes) {
      line.add(Style.PLAIN, "  ")
          .add(Style.LINK, Integer.toString(lane.lane()), new Page.Link(wave, lane.lane()));
    }
  }
}
