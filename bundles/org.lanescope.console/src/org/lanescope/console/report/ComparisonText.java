package org.lanescope.console.report;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Comparison;
import org.lanescope.core.Dim3;
import org.lanescope.core.NameFolding;
import org.lanescope.core.Register;
import org.lanescope.core.Wording;

/** A comparison of two moments as text, the barriers first. */
public final class ComparisonText {
  private static final int MAX_LINES = 40;
  private static final int MAX_REGISTERS = 12;

  private ComparisonText() {}

  public static String of(Comparison comparison) {
    List<Comparison.WaveChange> moved =
        comparison.changed().stream().filter(Comparison.WaveChange::moved).toList();
    List<Comparison.WaveChange> stayed =
        comparison.changed().stream().filter(change -> !change.moved()).toList();
    String headline =
        "%s moved, %d changed in place, %d did not change, %d ended, %d started."
            .formatted(
                Wording.count(moved.size(), "wave"),
                stayed.size(),
                comparison.unchanged(),
                comparison.ended().size(),
                comparison.started().size());
    return Wording.printable(
        headline
            + section("Missing from a barrier", comparison.barriers(), ComparisonText::gap)
            + section(
                "Moved",
                moved,
                change -> name(change.after()) + ": " + way(change) + registers(change))
            + section(
                "Changed in place", stayed, change -> located(change.after()) + registers(change))
            + section("LDS", comparison.lds(), ComparisonText::cells)
            + section("Ended", comparison.ended(), ComparisonText::located)
            + section("Started", comparison.started(), ComparisonText::located));
  }

  private static String way(Comparison.WaveChange change) {
    String from = place(change.before());
    String to = place(change.after());
    return from.equals(to) ? "within " + to : "from " + from + " to " + to;
  }

  private static <T> String section(String title, List<T> items, Function<T, String> describe) {
    String rest = items.size() > MAX_LINES ? "\n  (" + (items.size() - MAX_LINES) + " more)" : "";
    return items.isEmpty()
        ? ""
        : items.stream()
            .limit(MAX_LINES)
            .map(describe)
            .collect(Collectors.joining("\n  ", "\n\n" + title + ":\n  ", rest));
  }

  private static String gap(Comparison.BarrierGap gap) {
    return gap.missing().stream().map(ComparisonText::located).collect(Collectors.joining("; "))
        + ", awaited by "
        + Wording.count(gap.waiting().size(), "wave")
        + " in "
        + place(gap.waiting().getFirst());
  }

  private static String cells(Comparison.LdsChange change) {
    Dim3 workgroup = change.wave().workgroup();
    return (workgroup == null ? name(change.wave()) : "workgroup " + workgroup)
        + ": 32-bit cells "
        + Wording.ranges(change.cells().stream().map(offset -> offset / Integer.BYTES).toList());
  }

  private static String registers(Comparison.WaveChange change) {
    List<Register> registers = change.registers();
    String rest =
        registers.size() > MAX_REGISTERS
            ? " and " + (registers.size() - MAX_REGISTERS) + " more"
            : "";
    return registers.isEmpty()
        ? ""
        : registers.stream()
            .limit(MAX_REGISTERS)
            .map(Register::name)
            .collect(Collectors.joining(" ", "; changed ", rest));
  }

  private static String located(Comparison.WaveName wave) {
    return name(wave) + " in " + place(wave);
  }

  private static String name(Comparison.WaveName wave) {
    return (wave.rank() == null ? "" : "rank " + wave.rank() + ", ")
        + "wave "
        + wave.id()
        + (wave.workgroup() == null ? "" : " of workgroup " + wave.workgroup());
  }

  private static String place(Comparison.WaveName wave) {
    CodeLocation location = wave.location();
    return location == null
        ? "an unknown place"
        : new CodeLocation(
                location.address(),
                location.function() == null ? null : NameFolding.fold(location.function()),
                location.line())
            .toString();
  }
}
