package org.lanescope.console;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.BreakpointOptions;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.CheckKind;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.GridFilter;

/** Tells of breakpoints, as text and as fields. */
final class BreakpointText {
  private BreakpointText() {}

  static Reply of(Breakpoint breakpoint) {
    return new Fields().with("breakpoint", fields(breakpoint)).reply(describe(breakpoint));
  }

  static Reply of(List<Breakpoint> all) {
    Table table = new Table().row("Num", "Enabled", "Hits", "At", "Where");
    for (Breakpoint breakpoint : all) {
      table.row(
          breakpoint.id(),
          breakpoint.enabled() ? breakpoint.temporary() ? "once" : "yes" : "no",
          breakpoint.hits(),
          breakpoint.site() + clauses(breakpoint.options()),
          where(breakpoint) + (breakpoint.remark() == null ? "" : ". " + breakpoint.remark()));
    }
    return new Fields()
        .with("breakpoints", all.stream().map(BreakpointText::fields).toList())
        .reply(all.isEmpty() ? "There are no breakpoints." : table.toString());
  }

  static String describe(Breakpoint breakpoint) {
    String subject = breakpoint.site() + clauses(breakpoint.options());
    if (isWatchpoint(breakpoint)) {
      return "Watchpoint %d on %s.".formatted(breakpoint.id(), subject);
    }
    if (breakpoint.site() instanceof BreakpointSite.AtFinding) {
      return "Catchpoint %d: %s.".formatted(breakpoint.id(), subject)
          + (breakpoint.remark() == null ? "" : " " + breakpoint.remark());
    }
    String text =
        "%s %d at %s: %s.".formatted(kind(breakpoint), breakpoint.id(), subject, where(breakpoint));
    return breakpoint.remark() == null ? text : text + " " + breakpoint.remark();
  }

  private static String kind(Breakpoint breakpoint) {
    if (breakpoint.options().printf() != null) {
      return "Dynamic printf";
    }
    return breakpoint.temporary() ? "Temporary breakpoint" : "Breakpoint";
  }

  private static String clauses(BreakpointOptions options) {
    return (options.workgroups().admitsAll() ? "" : " workgroup " + options.workgroups())
        + (options.workItems().admitsAll() ? "" : " work-item " + options.workItems())
        + (options.condition() == null ? "" : " if " + options.condition())
        + (options.printf() == null ? "" : ", printing " + options.printf())
        + (options.ignoreCount() == 0 ? "" : ", ignoring " + options.ignoreCount() + " more");
  }

  private static boolean isPending(Breakpoint breakpoint) {
    return breakpoint.site() instanceof BreakpointSite.AtFinding
        ? breakpoint.remark() != null
        : breakpoint.locations().isEmpty() && !isWatchpoint(breakpoint);
  }

  private static boolean isWatchpoint(Breakpoint breakpoint) {
    return breakpoint.site() instanceof BreakpointSite.AtMemory;
  }

  private static String where(Breakpoint breakpoint) {
    if (breakpoint.site() instanceof BreakpointSite.AtMemory memory) {
      return "watchpoint for " + memory.access().name().toLowerCase(Locale.ROOT) + " access";
    }
    if (breakpoint.site() instanceof BreakpointSite.AtFinding(CheckKind kind)) {
      return kind.description();
    }
    List<CodeLocation> locations = breakpoint.locations();
    return switch (locations.size()) {
      case 0 -> "not set";
      case 1 -> Fields.hex(locations.getFirst().address()) + " in " + locations.getFirst();
      default -> locations.size() + " locations";
    };
  }

  private static Map<String, @Nullable Object> fields(Breakpoint breakpoint) {
    BreakpointOptions options = breakpoint.options();
    return new Fields()
        .with("id", breakpoint.id())
        .with("at", breakpoint.site().toString())
        .with("enabled", breakpoint.enabled())
        .with("temporary", breakpoint.temporary())
        .with("pending", isPending(breakpoint))
        .with("hits", breakpoint.hits())
        .with("condition", options.condition())
        .with("workgroup", textOf(options.workgroups()))
        .with("workItem", textOf(options.workItems()))
        .with("ignore", options.ignoreCount())
        .with("printf", options.printf())
        .with("remark", breakpoint.remark())
        .with(
            "locations",
            breakpoint.locations().stream()
                .map(
                    location ->
                        new Fields()
                            .with("address", Fields.hex(location.address()))
                            .withLocation(location)
                            .toMap())
                .toList())
        .toMap();
  }

  private static @Nullable String textOf(GridFilter filter) {
    return filter.admitsAll() ? null : filter.toString();
  }
}
