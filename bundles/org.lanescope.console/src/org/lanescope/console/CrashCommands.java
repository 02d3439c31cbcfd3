package org.lanescope.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CrashLog;
import org.lanescope.debugger.Inspector;

/** The commands that sum up a crash, and move among the ranks of a log. */
record CrashCommands(Session session) {
  List<Command> commands() {
    return List.of(
        Command.of(
            "info crash",
            "Group the waves, and show the suspect instructions and the lanes with a bad address.",
            this::triage),
        Command.of(
            "info processes",
            "List the processes, of which a log of several ranks has several.",
            this::list),
        Command.of(
            "process NUMBER", "Turn to another process of a log.", "process 2", this::select));
  }

  private Reply triage() {
    session.requireProgram();
    return CrashReply.of(session.debugger().triage());
  }

  private Reply list() {
    Inspector current = session.inspector();
    Table table = new Table().row("", "Number", "Rank", "Waves", "From");
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    for (Inspector process : session.debugger().processes()) {
      CrashLog log = process.target() instanceof CrashLog known ? known : null;
      Integer rank =
          log != null && log.rank().isPresent() ? Integer.valueOf(log.rank().getAsInt()) : null;
      int waves = process.target().waves().size();
      table.row(
          process.equals(current) ? "*" : "",
          rows.size() + 1,
          rank == null ? "" : rank,
          waves,
          log == null ? "" : log.origin());
      rows.add(
          new Fields()
              .with("number", rows.size() + 1)
              .with("rank", rank)
              .with("waveCount", waves)
              .toMap());
    }
    return new Fields().with("processes", rows).reply(table.toString());
  }

  private Reply select(String number) {
    session.requireProgram();
    session.debugger().selectProcess(Arguments.number(number, "a process's number") - 1);
    return session
        .lastStop()
        .map(stop -> new StopReport(session).of(stop, false))
        .orElse(Reply.NOTHING);
  }
}
