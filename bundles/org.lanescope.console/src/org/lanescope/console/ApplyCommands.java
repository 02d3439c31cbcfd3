package org.lanescope.console;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.Inspector;

/** The commands that run another in many lanes or waves. */
final class ApplyCommands {
  private static final Pattern SELECTION =
      Pattern.compile("(all\\b|(?:\\d{1,9}(?:-\\d{1,9})?(?:[ ,]++|$))++)\\s*(.+)", Pattern.DOTALL);

  private final Session session;
  private final CommandTable table;

  /** One place to run a command in: its fields in JSON, and the heading of its answer. */
  private record Turn(Focus focus, Fields fields, String heading) {}

  /** The numbers that were typed, or none for "all", and the command after them. */
  private record Request(List<Range> ranges, CommandTable.Invocation invocation) {
    boolean has(long number) {
      return ranges.stream().anyMatch(range -> range.first() <= number && number <= range.last());
    }
  }

  private record Range(int first, int last) {
    static Range parse(String text) {
      String[] ends = text.split("-", 2);
      Range range = new Range(Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]));
      if (range.first() > range.last()) {
        throw new LanescopeException("The range " + text + " is empty. Write its lower end first.");
      }
      return range;
    }
  }

  ApplyCommands(Session session, CommandTable table) {
    this.session = session;
    this.table = table;
  }

  List<Command> commands() {
    return List.of(
        Command.of(
            "lane apply LANES COMMAND",
            "Run a command in all active lanes of the focused wave, or in those listed, as in 0"
                + " 4-7.",
            "lane apply all print sum",
            this::inLanes),
        Command.of(
                "wave apply WAVES COMMAND",
                "Run a command in all resident waves or in those listed, each in its first active"
                    + " lane.",
                "wave apply 1-4 lane apply all print sum",
                this::inWaves)
            .alias("thread apply"));
  }

  private Request parse(String text, String noun) {
    Matcher parts = SELECTION.matcher(text);
    if (!parts.matches()) {
      throw new LanescopeException(
          "Expected \"all\" or numbers, and then a command, as in \"%s apply 1-4 print threadIdx\"."
              .formatted(noun));
    }
    CommandTable.Invocation invocation = table.find(parts.group(2));
    Command command = invocation.command();
    boolean nests = command.name().startsWith("wave apply") || command.name().startsWith(noun);
    if (command.effect() == Command.Effect.RUNS || nests) {
      throw new LanescopeException(
          "\"%s\" cannot be applied to %ss. Use a command such as print or x."
              .formatted(command.name(), noun));
    }
    return new Request(
        parts.group(1).equals("all")
            ? List.of()
            : Pattern.compile("[ ,]+").splitAsStream(parts.group(1)).map(Range::parse).toList(),
        invocation);
  }

  private Reply inLanes(String text) {
    Request request = parse(text, "lane");
    Wave wave = session.wave();
    request
        .ranges()
        .forEach(range -> session.inspector().wave(new WaveLane(wave.id(), range.last())));
    IntStream lanes =
        request.ranges().isEmpty()
            ? wave.exec().require("EXEC").lanes()
            : IntStream.range(0, wave.size()).filter(request::has);
    List<Turn> turns = lanes.mapToObj(lane -> turn(wave, lane)).toList();
    return run(turns, request.invocation(), "No lane is active.");
  }

  private Turn turn(Wave wave, int lane) {
    boolean inactive = wave.exec().known().filter(exec -> !exec.has(lane)).isPresent();
    return new Turn(
        session.focus().withLane(lane),
        new Fields().with("lane", lane),
        "Lane "
            + lane
            + wave.workItem(lane).map(item -> " " + item).orElse("")
            + (inactive ? ", inactive" : ""));
  }

  private Reply inWaves(String text) {
    Request request = parse(text, "wave");
    Inspector inspector = session.inspector();
    request.ranges().stream()
        .filter(range -> range.first() == range.last())
        .forEach(range -> inspector.wave(new WaveId(range.first())));
    List<Turn> turns =
        inspector.target().waves().stream()
            .filter(wave -> request.ranges().isEmpty() || request.has(wave.id().value()))
            .map(
                wave ->
                    new Turn(
                        inspector.focusOn(wave),
                        new Fields().with("wave", wave.id().value()),
                        "Wave "
                            + wave.id()
                            + wave.position()
                                .known()
                                .map(at -> ", workgroup " + at.workgroup())
                                .orElse("")))
            .toList();
    return run(turns, request.invocation(), "No such wave is resident.");
  }

  /** A failure costs only its own turn, unless every turn fails. */
  private Reply run(List<Turn> turns, CommandTable.Invocation invocation, String ifNone) {
    Focus original = session.focus();
    List<String> lines = new ArrayList<>();
    List<LanescopeException> failures = new ArrayList<>();
    try {
      for (Turn turn : turns) {
        session.focusOn(turn.focus());
        String text = attempt(invocation, turn.fields(), failures);
        lines.add(
            turn.heading()
                + (text.contains("\n") ? ":\n" + text.indent(2).stripTrailing() : ": " + text));
      }
    } finally {
      session.focusOn(original);
    }
    if (!turns.isEmpty() && failures.size() == turns.size()) {
      throw failures.getFirst();
    }
    return new Fields()
        .with("values", turns.stream().map(turn -> turn.fields().toMap()).toList())
        .reply(lines.isEmpty() ? ifNone : String.join("\n", lines));
  }

  private static String attempt(
      CommandTable.Invocation invocation, Fields fields, List<LanescopeException> failures) {
    try {
      Reply reply = invocation.run();
      reply.fields().forEach(fields.toMap()::putIfAbsent);
      fields.with("value", reply.fields().getOrDefault("value", reply.text()));
      return reply.text();
    } catch (LanescopeException e) {
      failures.add(e);
      fields.with("value", null).with("error", e.getMessage());
      return e.getMessage().lines().findFirst().orElse("");
    }
  }
}
