package org.lanescope.console;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.SourceLine;
import org.lanescope.debugger.Breakpoints;

/** The commands that set, list and remove breakpoints. */
final class BreakpointCommands {
  private static final Pattern FILE_AND_LINE = Pattern.compile("(.+):(\\d+)");
  private static final Pattern CONDITION = Pattern.compile("(^|\\s)if[\\s(]");

  private final Session session;

  BreakpointCommands(Session session) {
    this.session = session;
  }

  List<Command> commands() {
    return List.of(
        Command.of(
                "break [PLACE]",
                "Stop at FILE:LINE, a LINE of the current file, a FUNCTION, *ADDRESS, or here.",
                "break reduce.hip:12",
                place -> add(site(place), false))
            .alias("b")
            .controlling(),
        Command.of(
                "tbreak [PLACE]",
                "As break, but delete the breakpoint when it is hit.",
                "tbreak reduce",
                place -> add(site(place), true))
            .controlling(),
        Command.of(
                "catch kernel",
                "Stop on entering any kernel, once for each dispatch.",
                () -> add(new BreakpointSite.AtKernelEntry(), false))
            .controlling(),
        Command.of(
                "delete [NUMBER...]",
                "Delete breakpoints, or all of them.",
                "delete 1 3",
                ids -> change(ids, breakpoints()::remove))
            .alias("d"),
        Command.of(
            "disable [NUMBER...]",
            "Keep breakpoints, but do not stop at them.",
            "disable 2",
            ids -> change(ids, id -> breakpoints().setEnabled(id, false))),
        Command.of(
            "enable [NUMBER...]",
            "Stop at disabled breakpoints again.",
            "enable 2",
            ids -> change(ids, id -> breakpoints().setEnabled(id, true))),
        Command.of(
            "info breakpoints", "List the breakpoints, and why any is pending.", this::list));
  }

  static String describe(Breakpoint breakpoint) {
    if (isWatchpoint(breakpoint)) {
      return "Watchpoint %d on %s.".formatted(breakpoint.id(), breakpoint.site());
    }
    String text =
        (breakpoint.temporary() ? "Temporary breakpoint " : "Breakpoint ")
            + breakpoint.id()
            + " at "
            + breakpoint.site()
            + ": "
            + where(breakpoint)
            + ".";
    return breakpoint.remark() == null ? text : text + " " + breakpoint.remark();
  }

  private static boolean isWatchpoint(Breakpoint breakpoint) {
    return breakpoint.site() instanceof BreakpointSite.AtMemory;
  }

  private static String where(Breakpoint breakpoint) {
    if (breakpoint.site() instanceof BreakpointSite.AtMemory memory) {
      return "watchpoint for " + memory.access().name().toLowerCase(Locale.ROOT) + " access";
    }
    List<CodeLocation> locations = breakpoint.locations();
    return switch (locations.size()) {
      case 0 -> "not set";
      case 1 -> Fields.hex(locations.getFirst().address()) + " in " + locations.getFirst();
      default -> locations.size() + " locations";
    };
  }

  private Breakpoints breakpoints() {
    return session.debugger().breakpoints();
  }

  private Reply add(BreakpointSite site, boolean temporary) {
    return added(breakpoints().add(site, temporary));
  }

  static Reply added(Breakpoint breakpoint) {
    return new Fields().with("breakpoint", fields(breakpoint)).reply(describe(breakpoint));
  }

  private BreakpointSite site(String text) {
    if (CONDITION.matcher(text).find()) {
      throw new LanescopeException(
          "Conditions are not supported yet. Set the breakpoint without \"if\".");
    }
    if (text.isEmpty()) {
      return new BreakpointSite.AtAddress(session.location().address());
    }
    if (text.startsWith("*")) {
      return new BreakpointSite.AtAddress(session.evaluator().address(text.substring(1)).offset());
    }
    if (text.matches("\\d+")) {
      return atLine(
          session
              .focusIfAny()
              .map(_ -> session.location().line())
              .map(SourceLine::file)
              .orElseThrow(
                  () ->
                      new LanescopeException(
                          "There is no current source file. Write FILE:" + text + ".")),
          text);
    }
    String place = Arguments.unquote(text);
    Matcher line = FILE_AND_LINE.matcher(place);
    return line.matches()
        ? atLine(line.group(1), line.group(2))
        : new BreakpointSite.AtFunction(place);
  }

  private static BreakpointSite atLine(String file, String number) {
    int line = Arguments.number(number, "a line number");
    if (line == 0) {
      throw new LanescopeException("Lines count from 1.");
    }
    return new BreakpointSite.AtLine(new SourceLine(file, line));
  }

  private Reply change(String numbers, IntConsumer change) {
    List<Integer> existing = breakpoints().all().stream().map(Breakpoint::id).toList();
    List<Integer> ids =
        numbers.isEmpty()
            ? existing
            : Arguments.words(numbers).stream()
                .map(word -> Arguments.number(word, "a breakpoint's number"))
                .toList();
    for (int id : ids) {
      if (!existing.contains(id)) {
        throw new LanescopeException(
            "There is no breakpoint " + id + ". \"info breakpoints\" lists them.");
      }
    }
    ids.forEach(change::accept);
    return Reply.NOTHING;
  }

  private Reply list() {
    List<Breakpoint> all = breakpoints().all();
    Table table = new Table().row("Num", "Enabled", "Hits", "At", "Where");
    for (Breakpoint breakpoint : all) {
      table.row(
          breakpoint.id(),
          breakpoint.enabled() ? breakpoint.temporary() ? "once" : "yes" : "no",
          breakpoint.hits(),
          breakpoint.site(),
          where(breakpoint) + (breakpoint.remark() == null ? "" : ". " + breakpoint.remark()));
    }
    return new Fields()
        .with("breakpoints", all.stream().map(BreakpointCommands::fields).toList())
        .reply(all.isEmpty() ? "There are no breakpoints." : table.toString());
  }

  private static Map<String, @Nullable Object> fields(Breakpoint breakpoint) {
    return new Fields()
        .with("id", breakpoint.id())
        .with("at", breakpoint.site().toString())
        .with("enabled", breakpoint.enabled())
        .with("temporary", breakpoint.temporary())
        .with("pending", breakpoint.locations().isEmpty() && !isWatchpoint(breakpoint))
        .with("hits", breakpoint.hits())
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
}
