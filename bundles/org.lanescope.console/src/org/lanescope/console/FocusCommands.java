package org.lanescope.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CallStack;
import org.lanescope.core.Focus;
import org.lanescope.core.Frame;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;

/** The commands that move the focus among waves, lanes and frames. */
final class FocusCommands {
  private final Session session;

  FocusCommands(Session session) {
    this.session = session;
  }

  List<Command> commands() {
    return List.of(
        Command.of(
                "wave [WAVE[:LANE]]",
                "Focus a wave, in its first active lane or the one given.",
                "wave 3:17",
                this::wave)
            .alias("thread", "t"),
        Command.of("lane [LANE]", "Focus a lane of the focused wave.", "lane 17", this::lane),
        Command.of(
                "backtrace [full]",
                "Show the focused wave's stack; in full, with the variables of each frame.",
                "backtrace full",
                this::backtrace)
            .alias("bt", "where"),
        Command.of(
                "frame [LEVEL]",
                "Focus a frame; 0 is the innermost.",
                "frame 1",
                level ->
                    frame(
                        level.isEmpty()
                            ? session.focus().frame()
                            : Arguments.number(level, "a frame's level")))
            .alias("f"),
        Command.of(
            "up [COUNT]",
            "Focus the frame that called this one.",
            "up 2",
            count -> frame(session.focus().frame() + Arguments.count(count))),
        Command.of(
            "down [COUNT]",
            "Focus the frame that this one called.",
            "down",
            count -> frame(session.focus().frame() - Arguments.count(count))));
  }

  private Reply wave(String text) {
    if (!text.isEmpty()) {
      String[] parts = text.split(":", 2);
      Wave wave = session.inspector().wave(new WaveId(Arguments.number(parts[0], "a wave's id")));
      Focus focus = session.inspector().focusOn(wave);
      session.focusOn(parts.length == 1 ? focus : inLane(focus, parts[1]));
    }
    return describeFocus(new StopReport(session).focusText(false));
  }

  private Reply lane(String text) {
    if (!text.isEmpty()) {
      session.focusOn(inLane(session.focus(), text));
    }
    return wave("");
  }

  private Focus inLane(Focus focus, String lane) {
    Focus moved = focus.withLane(Arguments.number(lane, "a lane's number"));
    session.inspector().wave(moved.waveLane());
    return moved;
  }

  private Reply backtrace(String mode) {
    if (!mode.isEmpty() && !mode.equals("full") && !mode.equals("-full")) {
      throw new LanescopeException(
          "\"backtrace\" takes only \"full\", but was given \"" + mode + "\".");
    }
    CallStack stack = session.inspector().stacks().of(session.wave());
    Table text = new Table();
    List<Map<String, @Nullable Object>> frames = new ArrayList<>();
    List<String> variables = new ArrayList<>();
    for (Frame frame : stack.frames()) {
      text.row(
          "#" + frames.size(),
          frame.inlined() ? "inlined" : Fields.hex(frame.location().address()),
          session.names().of(frame.location()));
      Fields fields =
          new Fields()
              .withLocation(frame.location())
              .with("pc", Fields.hex(frame.location().address()))
              .with("inlined", frame.inlined());
      variables.add(mode.isEmpty() ? "" : VariableCommands.below(session, frames.size(), fields));
      frames.add(fields.toMap());
    }
    List<String> rows = text.toString().lines().toList();
    return new Fields()
        .with("frames", frames)
        .with("shortfall", stack.shortfall())
        .reply(
            IntStream.range(0, rows.size())
                    .mapToObj(level -> rows.get(level) + variables.get(level))
                    .collect(Collectors.joining("\n"))
                + (stack.shortfall() == null
                    ? ""
                    : "\nThe stack may be incomplete: " + stack.shortfall() + "."));
  }

  private Reply frame(int level) {
    int count = session.frames().size();
    if (level < 0 || level >= count) {
      throw new LanescopeException(
          "There is no frame " + level + ": the stack has frames 0 to " + (count - 1) + ".");
    }
    session.focusOn(session.focus().withFrame(level));
    return describeFocus(new StopReport(session).placeText(false));
  }

  private Reply describeFocus(String text) {
    Focus focus = session.focus();
    return new Fields()
        .with("wave", focus.wave().value())
        .with("lane", focus.lane())
        .with("frame", focus.frame())
        .withLocation(session.location())
        .reply(text);
  }
}
