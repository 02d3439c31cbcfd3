package org.lanescope.console.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.lanescope.core.CrashReport;
import org.lanescope.core.FoldedFault;
import org.lanescope.core.Wording;

/** A summary of about 30 lines, to paste into a bug report. */
public final class TextReport {
  private static final int FAULTS = 4;
  private static final int DETAILED_GROUPS = 2;
  private static final int GROUPS = 5;
  private static final int SUSPECTS = 2;
  private static final int WAVES = 2;
  private static final int NOTES = 3;

  private final List<String> lines = new ArrayList<>();

  private TextReport() {}

  public static String of(CrashReport report) {
    TextReport text = new TextReport();
    text.lines.add(Wording.headline(report));
    text.addSome("", FoldedFault.of(report), FAULTS, "faults", Wording::fault);
    report.faults().stream()
        .findFirst()
        .filter(first -> !first.fault().details().isEmpty())
        .ifPresent(first -> text.lines.add("  " + String.join("; ", first.fault().details())));
    text.addGroups(Wording.byInterest(report.groups()));
    if (!report.findings().isEmpty() || !report.warnings().isEmpty()) {
      text.lines.add("");
    }
    text.addSome("", report.findings(), NOTES + 1, "findings", finding -> finding);
    text.addSome("", report.warnings(), NOTES, "warnings", warning -> "Warning: " + warning);
    if (!report.nextRun().isEmpty()) {
      text.lines.add(
          "For the next run (\"lanescope capture -- COMMAND\" also gives each process its own"
              + " file):");
      report.nextRun().forEach(setting -> text.lines.add("  " + Wording.export(setting)));
    }
    return Wording.printable(String.join("\n", text.lines));
  }

  private void addGroups(List<CrashReport.Group> groups) {
    if (!groups.isEmpty()) {
      lines.add("");
    }
    for (int index = 0; index < Math.min(GROUPS, groups.size()); index++) {
      CrashReport.Group group = groups.get(index);
      if (index < DETAILED_GROUPS) {
        addDetail(group);
      } else {
        lines.add(Wording.group(group) + ": " + Wording.place(group));
      }
    }
    addRest("", groups.size() - GROUPS, "groups");
  }

  private void addDetail(CrashReport.Group group) {
    lines.add(Wording.group(group));
    lines.add(
        "  at "
            + Wording.place(group)
            + (group.instruction() == null ? "" : ": " + group.instruction()));
    List<CrashReport.Suspect> guilty =
        group.suspects().stream().filter(suspect -> !suspect.lanes().isEmpty()).toList();
    (guilty.isEmpty() ? group.suspects() : guilty)
        .stream()
            .limit(SUSPECTS)
            .forEach(
                suspect -> {
                  lines.add("  suspect: " + Wording.suspect(suspect));
                  addSome(
                      "    ",
                      Wording.lanes(suspect),
                      WAVES,
                      "waves",
                      lanes -> "bad address in " + lanes);
                });
    if (guilty.isEmpty() && group.tested() > 0) {
      lines.add(
          "  No active lane of the "
              + Wording.count(group.tested(), "wave")
              + " tested is known to hold a bad address.");
    }
  }

  private <T> void addSome(
      String indent, List<T> items, int most, String what, Function<T, String> describe) {
    items.stream().limit(most).forEach(item -> lines.add(indent + describe.apply(item)));
    addRest(indent, items.size() - most, what);
  }

  private void addRest(String indent, int rest, String what) {
    if (rest > 0) {
      lines.add(indent + "(more " + what + ": " + rest + ")");
    }
  }
}
