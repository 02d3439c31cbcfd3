package org.lanescope.console;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Finding;
import org.lanescope.core.Focus;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Reading;
import org.lanescope.core.SourceLine;
import org.lanescope.core.Stop;
import org.lanescope.core.StopReason;
import org.lanescope.core.Wave;

/** Tells where the program stopped, or how it ended. */
final class StopReport {
  private final Session session;

  StopReport(Session session) {
    this.session = session;
  }

  static Reply of(ProgramExit exit) {
    String text =
        exit.status() == 0
            ? "The program exited normally."
            : "The program exited with status " + exit.status() + ".";
    return new Fields()
        .with("exit", exit.status())
        .with("explanation", exit.explanation())
        .reply(exit.explanation() == null ? text : exit.explanation() + "\n" + text);
  }

  Reply of(Stop stop, boolean byInstruction) {
    Focus focus = stop.focus();
    Finding finding = stop.finding();
    Fields fields =
        new Fields()
            .with("reason", reason(stop))
            .with("description", stop.description())
            .with("wave", focus == null ? null : focus.wave().value())
            .with("lane", focus == null ? null : focus.lane())
            .withLocation(focus == null ? null : session.location())
            .with(
                "pc",
                focus == null ? null : session.wave().pc().known().map(Fields::hex).orElse(null))
            .with("matches", stop.matches().stream().map(StopReport::fields).toList())
            .with("watched", stop.watched().stream().map(StopReport::fields).toList())
            .with("conditionError", stop.conditionError())
            .with("othersRun", stop.othersRun())
            .with("finding", finding == null ? null : FindingText.fields(finding));
    List<String> lines = new ArrayList<>();
    if (stop.cause() == Stop.Cause.FINDING && finding != null) {
      lines.add("Stopped: " + finding.explanation());
    } else if (stop.cause() != Stop.Cause.STEP) {
      lines.add("Stopped: " + stop.description() + "." + company(stop));
    }
    if (focus != null) {
      lines.add(focusText(byInstruction));
    }
    return new Fields().with("stop", fields.toMap()).reply(String.join("\n", lines));
  }

  private static Map<String, @Nullable Object> fields(Stop.Match match) {
    return new Fields()
        .with("wave", match.wave().value())
        .with("lanes", match.lanes().lanes().boxed().toList())
        .toMap();
  }

  private static Map<String, @Nullable Object> fields(Stop.Watched watched) {
    SourceLine line = watched.line();
    return new Fields()
        .with("id", watched.id())
        .with("name", watched.name())
        .with("old", watched.before())
        .with("new", watched.after())
        .with("file", line == null ? null : line.file())
        .with("line", line == null ? null : line.line())
        .toMap();
  }

  /** The focused wave and lane, then its place. */
  String focusText(boolean withInstruction) {
    Wave wave = session.wave();
    int lane = session.focus().lane();
    String workgroup = wave.position().describe(position -> position.workgroup().toString());
    boolean launched =
        wave.position().known().map(at -> at.launchedLanes(wave.size()).has(lane)).orElse(true);
    String workItem =
        wave.workItem(lane)
            .map(item -> "work-item " + item)
            .orElse(launched ? "work-item unavailable" : "no work-item");
    String lanes =
        wave.exec()
            .describe(
                exec ->
                    exec.count()
                        + " of "
                        + exec.size()
                        + " lanes active"
                        + (exec.has(lane) ? "" : ", not this one"));
    return "Wave %s of workgroup %s, lane %d, %s; %s.\n%s"
        .formatted(wave.id(), workgroup, lane, workItem, lanes, placeText(withInstruction));
  }

  /** The focused frame and its source line; its instruction too if asked, or if it has no line. */
  String placeText(boolean withInstruction) {
    CodeLocation location = session.location();
    SourceLine line = location.line();
    List<String> lines =
        new ArrayList<>(
            List.of("#" + session.focus().frame() + "  " + session.names().of(location)));
    if (line != null) {
      lines.add(session.sources().show(line.file(), line.line(), line.line()));
    }
    if (withInstruction || line == null) {
      session
          .inspector()
          .code()
          .instructionAt(location.address())
          .ifPresent(
              instruction ->
                  lines.add("=> " + Fields.hex(instruction.address()) + ": " + instruction.text()));
    }
    return String.join("\n", lines);
  }

  private String company(Stop stop) {
    if (stop.othersRun()) {
      return " The other waves run on.";
    }
    if (stop.focus() == null || stop.cause() == Stop.Cause.WAVE_ENDED) {
      return "";
    }
    List<Wave> waves = session.inspector().target().waves();
    Reading<Long> pc = session.wave().pc();
    return " Waves here: "
        + waves.stream().filter(wave -> wave.pc().equals(pc)).count()
        + " of "
        + waves.size()
        + ".";
  }

  private String reason(Stop stop) {
    return switch (stop.cause()) {
      case STEP -> StopReason.SINGLE_STEP.name();
      case EXCEPTION -> Collections.max(session.wave().reasons()).name();
      default -> stop.cause().name();
    };
  }
}
