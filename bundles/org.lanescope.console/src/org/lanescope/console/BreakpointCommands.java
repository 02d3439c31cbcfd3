package org.lanescope.console;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.BreakpointOptions;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.MemoryAccess;
import org.lanescope.debugger.Breakpoints;

/** The commands that set, list and remove breakpoints. */
final class BreakpointCommands {
  private static final String CLAUSES = " [workgroup X,Y,Z] [work-item X,Y,Z] [if CONDITION]";
  private static final Pattern FORMAT_START = Pattern.compile(",\\s*(?=\")");

  private final Session session;

  BreakpointCommands(Session session) {
    this.session = session;
  }

  List<Command> commands() {
    return List.of(
        Command.of(
                "break [PLACE]" + CLAUSES,
                "Stop at FILE:LINE, a LINE of the current file, a FUNCTION, *ADDRESS, or here.",
                "break reduce.hip:12 if blockIdx.x == 3 && v < 0",
                text -> add(BreakpointSyntax.parse(text, false), null))
            .alias("b")
            .controlling(),
        Command.of(
                "tbreak [PLACE]" + CLAUSES,
                "As break, but delete the breakpoint when it is hit.",
                "tbreak reduce",
                text -> add(BreakpointSyntax.parse(text, true), null))
            .controlling(),
        Command.of(
                "catch kernel",
                "Stop on entering any kernel, once for each dispatch.",
                () ->
                    BreakpointText.of(breakpoints().add(new BreakpointSite.AtKernelEntry(), false)))
            .controlling(),
        Command.of(
                "dprintf PLACE,\"FORMAT\",ARG...",
                "Print a line for each lane that comes to a place, and do not stop. PLACE is all"
                    + " that break takes.",
                "dprintf reduce.hip:12,\"%d has %f\\n\",threadIdx.x,sum",
                this::addPrintf)
            .controlling(),
        watch("watch", MemoryAccess.WRITE, "changes"),
        watch("rwatch", MemoryAccess.READ, "reads"),
        watch("awatch", MemoryAccess.ANY, "reads or writes"),
        Command.of(
            "condition NUMBER [CONDITION]",
            "Stop at a breakpoint only if the condition holds in an active lane, or always again.",
            "condition 1 v < 0",
            text -> amend(text, BreakpointOptions::withCondition)),
        Command.of(
            "filter NUMBER [workgroup X,Y,Z] [work-item X,Y,Z]",
            "Stop at a breakpoint only for these coordinates: numbers, ranges or *. None means"
                + " all.",
            "filter 1 workgroup 3 work-item 0-7",
            text -> amend(text, BreakpointCommands::withFilters)),
        Command.of(
            "ignore NUMBER COUNT",
            "Let so many waves pass a breakpoint before it stops one.",
            "ignore 1 100",
            text ->
                amend(
                    text, (old, count) -> old.withIgnoreCount(Arguments.number(count, "a count")))),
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
            "info breakpoints",
            "List the breakpoints, and why any is pending.",
            () -> BreakpointText.of(breakpoints().all())));
  }

  private Breakpoints breakpoints() {
    return session.debugger().breakpoints();
  }

  private Reply add(BreakpointSyntax given, @Nullable String printf) {
    BreakpointSite site = BreakpointSyntax.site(given.subject(), session);
    return BreakpointText.of(breakpoints().add(site, given.options().withPrintf(printf)));
  }

  private Reply addPrintf(String text) {
    Matcher comma = FORMAT_START.matcher(text);
    if (!comma.find()) {
      throw new LanescopeException(
          "Write a place, a comma and a format in quotes, as in dprintf 12,\"i is %d\\n\",i.");
    }
    return add(
        BreakpointSyntax.parse(text.substring(0, comma.start()), false),
        text.substring(comma.end()));
  }

  private Command watch(String name, MemoryAccess access, String verb) {
    return Command.of(
            name + " EXPRESSION" + CLAUSES,
            "Stop when a wave " + verb + " a value in global memory or, on the simulator, in LDS.",
            name + " out[5]",
            text -> {
              session.requireProgram();
              BreakpointSyntax given =
                  BreakpointSyntax.parse(text.replaceFirst("^-l(ocation)? ", ""), false);
              var site =
                  new BreakpointSite.AtMemory(
                      given.subject(), 0, access, session.focusIfAny().orElse(null));
              return BreakpointText.of(breakpoints().add(site, given.options()));
            })
        .controlling();
  }

  /** Changes the options of the breakpoint whose number begins the text, by the rest of it. */
  private Reply amend(
      String text, BiFunction<BreakpointOptions, String, BreakpointOptions> change) {
    String[] parts = text.split("\\s+", 2);
    int id = Arguments.number(parts[0], "a breakpoint's number");
    String rest = parts.length == 2 ? parts[1] : "";
    return BreakpointText.of(breakpoints().change(id, old -> change.apply(old, rest)));
  }

  private static BreakpointOptions withFilters(BreakpointOptions old, String text) {
    BreakpointSyntax given = BreakpointSyntax.parse(text, false);
    if (!given.subject().isEmpty() || given.options().condition() != null) {
      throw new LanescopeException(
          "After the number, write \"workgroup X,Y,Z\", \"work-item X,Y,Z\", both or nothing.");
    }
    return old.withFilters(given.options().workgroups(), given.options().workItems());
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
}
