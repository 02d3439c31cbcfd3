package org.lanescope.core;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The phrases that every form of a crash report shares. */
public final class Wording {
  private static final int RANGES_SHOWN = 8;

  private Wording() {}

  public static String hex(long bits) {
    return "0x" + Long.toHexString(bits);
  }

  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  public static String headline(CrashReport report) {
    return (report.faults().isEmpty()
            ? "No fault message"
            : count(report.faults().size(), "fault message"))
        + (report.waveCount() == 0
            ? ", no waves"
            : ", "
                + count(report.waveCount(), "wave")
                + " in "
                + count(report.groups().size(), "group"))
        + (report.signature() == null ? "." : ". Signature " + report.signature() + ".");
  }

  /** Such as "rank 3, GPU node 4". */
  private static String source(FoldedFault folded) {
    Integer node = folded.fault().node();
    return Stream.of(
            folded.ranks().isEmpty() ? "" : ranks(folded.ranks()),
            node == null ? "" : "GPU node " + node)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(", "));
  }

  private static String ranks(List<Integer> ranks) {
    return (ranks.size() == 1 ? "rank " : "ranks ") + ranges(ranks);
  }

  public static String fault(FoldedFault folded) {
    GpuFault fault = folded.fault();
    String source = source(folded);
    return (folded.count() == 1 ? "Fault" : count(folded.count(), "fault"))
        + (source.isEmpty() ? "" : " on " + source)
        + (fault.address() == null ? "" : " at " + hex(fault.address()))
        + (fault.kernel() == null ? "" : " in " + NameFolding.fold(fault.kernel()))
        + ": "
        + fault.reason();
  }

  /** Such as "3 waves, memory violation, in fill +88". */
  public static String group(CrashReport.Group group) {
    String reasons =
        group.reasons().isEmpty()
            ? (group.count() == 0 ? "" : ", no exception")
            : group.reasons().stream()
                .map(StopReason::label)
                .collect(Collectors.joining(", ", ", ", ""));
    String waves =
        group.count() == 0 ? "A wave whose header is missing" : count(group.count(), "wave");
    return waves
        + reasons
        + ", in "
        + (group.kernel() == null ? "an unknown kernel" : NameFolding.fold(group.kernel()))
        + (group.ranks().isEmpty() ? "" : ", " + ranks(group.ranks()));
  }

  public static String place(CrashReport.Group group) {
    CodeLocation location = group.location();
    if (location == null) {
      return "the pc is unavailable";
    }
    String line =
        location.line() == null ? "" : location.line().file() + ":" + location.line().line() + ", ";
    return line
        + "pc "
        + hex(location.address())
        + (group.offset() == null ? "" : " <+" + group.offset() + ">")
        + (isInCallee(group, location)
            ? " in " + NameFolding.fold(String.valueOf(location.function()))
            : "")
        + (group.hasFaulted() ? group.exact() ? ", exact" : ", maybe inexact" : "");
  }

  /** Names are compared without parameters, which only some sources print. */
  public static boolean isInCallee(CrashReport.Group group, CodeLocation location) {
    String kernel = group.kernel();
    String function = location.function();
    return kernel != null
        && function != null
        && !kernel.contains(function.replaceFirst("(?s)[<(].*", ""));
  }

  public static String suspect(CrashReport.Suspect suspect) {
    return suspect.instruction()
        + "  ("
        + (suspect.distance() == 0 ? "at the pc" : "pc" + suspect.distance())
        + (suspect.line() == null ? "" : ", " + suspect.line())
        + (suspect.caveat() == null ? "" : "; " + suspect.caveat())
        + ")";
  }

  /** One phrase for each wave, such as "wave 2, lanes 36-63: 0x7f0000001000 and up". */
  public static List<String> lanes(CrashReport.Suspect suspect) {
    return suspect.lanes().stream()
        .collect(
            Collectors.groupingBy(
                CrashReport.LaneAddress::wave, LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(entry -> lanes(entry.getKey(), entry.getValue()))
        .toList();
  }

  public static String lanes(CrashReport.WaveKey wave, List<CrashReport.LaneAddress> lanes) {
    long lowest = lanes.stream().mapToLong(CrashReport.LaneAddress::address).min().orElseThrow();
    long highest = lanes.stream().mapToLong(CrashReport.LaneAddress::address).max().orElseThrow();
    return (wave.rank() == null ? "" : "rank " + wave.rank() + ", ")
        + "wave "
        + wave.id()
        + (lanes.size() == 1 ? ", lane " : ", lanes ")
        + ranges(lanes.stream().map(CrashReport.LaneAddress::lane).toList())
        + ": "
        + hex(lowest)
        + (highest == lowest ? "" : " to " + hex(highest));
  }

  /** Rising numbers as "1-4,7". */
  public static String ranges(List<? extends Number> numbers) {
    List<String> ranges = new ArrayList<>();
    int first = 0;
    for (int index = 1; index <= numbers.size(); index++) {
      if (index == numbers.size()
          || numbers.get(index).longValue() != numbers.get(index - 1).longValue() + 1) {
        ranges.add(numbers.get(first) + (index - 1 == first ? "" : "-" + numbers.get(index - 1)));
        first = index;
      }
    }
    return ranges.size() <= RANGES_SHOWN
        ? String.join(",", ranges)
        : String.join(",", ranges.subList(0, RANGES_SHOWN))
            + ",... ("
            + numbers.size()
            + " in all)";
  }

  /** {@code NAME=value} as a shell reads it. */
  public static String export(String setting) {
    String[] parts = setting.split("=", 2);
    return "export "
        + (parts[1].matches("[\\w./-]*")
            ? setting
            : parts[0] + "='" + parts[1].replace("'", "'\\''") + "'");
  }

  /** A log's own text must not steer the terminal. */
  public static String printable(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\\n]]", "?");
  }

  /** Those that faulted first, as a crowd of waiting waves would hide them. */
  public static List<CrashReport.Group> byInterest(List<CrashReport.Group> groups) {
    return groups.stream()
        .sorted(
            Comparator.comparing((CrashReport.Group group) -> !group.hasFaulted())
                .thenComparing(
                    group ->
                        group.suspects().stream().allMatch(suspect -> suspect.lanes().isEmpty())))
        .toList();
  }
}
