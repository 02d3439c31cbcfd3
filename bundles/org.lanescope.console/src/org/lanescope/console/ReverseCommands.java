package org.lanescope.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.core.History;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.MaskTimeline;
import org.lanescope.core.StepKind;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.Past;
import org.lanescope.debugger.RecordingSettings;

/** The commands that go back in time, and those that say how much of it is kept. */
record ReverseCommands(Session session, RunCommands forward) {
  private static final Pattern SIZE =
      Pattern.compile("(\\d{1,9}) ?(?:([KMG])(?:i?B)?)?", Pattern.CASE_INSENSITIVE);

  List<Command> commands() {
    return List.of(
        Command.of(
                "reverse-continue",
                "Run back to a breakpoint, a watchpoint, a finding or the start of the dispatch.",
                () -> travel(Past::resumeBack))
            .alias("rc")
            .running(),
        stepping("reverse-step", StepKind.INTO, "Step back by a line, entering calls.").alias("rs"),
        stepping("reverse-next", StepKind.OVER, "Step back by a line, over calls.").alias("rn"),
        stepping("reverse-stepi", StepKind.INSTRUCTION, "Undo the focused wave's last instruction.")
            .alias("rsi"),
        stepping(
                "reverse-nexti",
                StepKind.INSTRUCTION_OVER,
                "Step back by one instruction, or over the whole of a call.")
            .alias("rni"),
        Command.of(
                "reverse-finish",
                "Go back to the call of the focused frame.",
                () -> step(StepKind.RETURN, 1))
            .running(),
        Command.of(
                "who-wrote EXPRESSION",
                "Run back to the last write to a variable, a register or an address.",
                "who-wrote tile[3]",
                this::whoWrote)
            .running(),
        Command.of(
                "why-off [LANE]",
                "Run back to the branch that turned a lane of the focused wave off.",
                "why-off 5",
                this::whyOff)
            .running(),
        Command.of(
                "travel MOMENT",
                "Go to a moment of the history, or to its start or end.",
                "travel end",
                this::travelTo)
            .running(),
        Command.of("info history", "Tell which moments are recorded.", this::describe),
        Command.of(
            "info masks", "List the focused wave's active lanes through time.", this::timeline),
        Command.of(
            "set recording [on|off]",
            "Record dispatches on the simulator, so that you can go back. It is on at first.",
            "set recording off",
            value -> set(settings -> settings.turn(Arguments.isOn("set recording", value)))),
        Command.of(
            "set history-limit SIZE",
            "Set the most memory that the history may take.",
            "set history-limit 2G",
            size -> set(settings -> settings.limit(bytesOf(size)))),
        Command.of("show recording", "Tell whether dispatches are recorded.", this::showRecording),
        Command.of("show history-limit", "Tell what the history may take.", this::showLimit));
  }

  /** What to add when a command is refused in a session that can only be read. */
  static String cureFor(Command command) {
    return command.name().matches("reverse-.*|who-wrote|why-off|travel")
        ? " It has no history. To go back, debug the program on the simulator (--target simulator)."
        : "";
  }

  private Past past() {
    session.requireProgram();
    return session.debugger().past();
  }

  private Command stepping(String name, StepKind kind, String summary) {
    return Command.of(
            name + " [COUNT]", summary, name + " 3", count -> step(kind, Arguments.count(count)))
        .running();
  }

  private Reply step(StepKind kind, int count) {
    return forward.repeat(
        kind, count, () -> past().stepBack(session.focusIfAny().orElse(null), kind));
  }

  private Reply travel(Consumer<Past> journey) {
    journey.accept(past());
    return forward.awaitOutcome();
  }

  private Reply whoWrote(String expression) {
    if (expression.isEmpty()) {
      throw new LanescopeException("Say what was written, as in \"who-wrote tile[3]\".");
    }
    return travel(past -> past.runBackToWrite(session.focus(), expression, 0));
  }

  private Reply whyOff(String lane) {
    return travel(
        past -> {
          Focus focus = session.focus();
          int chosen = lane.isEmpty() ? focus.lane() : Arguments.number(lane, "a lane");
          past.runBackToMasking(focus.withLane(chosen).waveLane());
        });
  }

  private Reply travelTo(String text) {
    History history = past().history();
    if (!text.matches("start|end|\\d{1,18}")) {
      throw new LanescopeException(
          "\"travel\" takes start, end, or a moment as \"info masks\" lists them.");
    }
    long moment =
        switch (text) {
          case "start" -> history.start();
          case "end" -> history.end();
          default -> Long.parseLong(text);
        };
    WaveLane lane = session.focusIfAny().map(Focus::waveLane).orElse(null);
    return travel(past -> past.travel(moment, lane));
  }

  private Reply describe() {
    History history = past().history();
    String text =
        history.budget() == 0
            ? "Recording is off."
            : "The history lasts from moment %d to %d, and this is %s. It takes %d of %d MiB."
                .formatted(
                    history.start(),
                    history.end(),
                    history.isInThePast() ? "moment " + history.now() : "its end",
                    Math.ceilDiv(history.bytes(), 1 << 20),
                    history.budget() >> 20);
    return new Fields()
        .with("start", history.start())
        .with("now", history.now())
        .with("end", history.end())
        .with("bytes", history.bytes())
        .with("limit", history.budget())
        .reply(text);
  }

  private Reply timeline() {
    MaskTimeline timeline = past().timeline(session.focus().wave());
    List<Map<String, @Nullable Object>> spans = new ArrayList<>();
    Table table = new Table().row("", "Moment", "Instructions", "EXEC", "Lanes", "From");
    for (MaskTimeline.Span span : timeline.spans()) {
      boolean current = spans.size() == timeline.current();
      spans.add(
          new Fields()
              .with("moment", span.moment())
              .with("instructions", span.instructions())
              .with("exec", span.mask().toString())
              .with("current", current)
              .withLocation(span.location())
              .toMap());
      table.row(
          current ? "*" : "",
          span.moment(),
          span.instructions(),
          span.mask(),
          span.mask().count(),
          session.names().of(span.location()));
    }
    return new Fields().with("masks", spans).reply(table.toString());
  }

  private Reply set(Consumer<RecordingSettings> change) {
    if (session.debugger().isRunning()) {
      throw new LanescopeException("The program is running. Suspend it first.");
    }
    change.accept(session.debugger().recording());
    return Reply.NOTHING;
  }

  private static long bytesOf(String size) {
    Matcher parts = SIZE.matcher(size);
    if (!parts.matches()) {
      throw new LanescopeException("Expected a size such as 512M or 2G, not \"" + size + "\".");
    }
    String unit = parts.group(2);
    int shift = unit == null ? 0 : 10 * (1 + "KMG".indexOf(unit.toUpperCase(Locale.ROOT)));
    return Long.parseLong(parts.group(1)) << shift;
  }

  private Reply showRecording() {
    String value = session.debugger().recording().isOn() ? "on" : "off";
    return new Fields().with("value", value).reply("Recording is " + value + ".");
  }

  private Reply showLimit() {
    String value = (session.debugger().recording().budget() >> 20) + " MiB";
    return new Fields().with("value", value).reply("The history may take " + value + ".");
  }
}
