package org.lanescope.console;

import java.util.List;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.StepKind;
import org.lanescope.core.Stop;
import org.lanescope.core.Whereabouts;
import org.lanescope.core.WorkItem;
import org.lanescope.debugger.WorkItems;

/** The commands that let the program run. */
final class RunCommands {
  private static final String WORK_ITEM = "work-item ";

  private final Session session;
  private final ConsoleHost host;

  RunCommands(Session session, ConsoleHost host) {
    this.session = session;
    this.host = host;
  }

  List<Command> commands() {
    return List.of(
        Command.of(
                "run [ARG...]",
                "Start the program, or start it again. Arguments replace those on the command"
                    + " line.",
                "run --size 64",
                this::run)
            .alias("r")
            .running(),
        Command.of(
                "start [ARG...]",
                "Run, and stop on entering the first kernel.",
                "start",
                this::start)
            .running(),
        Command.of(
                "continue [-a]",
                "Resume until a breakpoint, a fault or the end. Ctrl-C suspends. With non-stop or"
                    + " scheduler-locking on, only -a resumes all waves.",
                "continue",
                this::proceed)
            .alias("c")
            .running(),
        Command.of(
                "advance PLACE",
                "Resume until a wave comes to a place, or until \"work-item X,Y,Z\" starts.",
                "advance reduce.hip:20",
                this::advance)
            .running(),
        Command.of(
                "until [PLACE]",
                "As advance. Without a place, as next, but out of a loop and not round it.",
                "until 20",
                place -> place.isEmpty() ? step(StepKind.FORWARD, 1) : advance(place))
            .running(),
        Command.of("interrupt", "Hold the waves that run on in non-stop mode.", this::interrupt)
            .controlling(),
        Command.of(
            "work-item X,Y,Z [workgroup X,Y,Z]",
            "Focus a work-item of the grid, or of a workgroup, or tell why it is not resident.",
            "work-item 5 workgroup 3",
            this::goTo),
        stepping(
                "step", StepKind.INTO, "Step to the next line of the focused lane, entering calls.")
            .alias("s"),
        stepping("next", StepKind.OVER, "Step to the next line of the focused lane, over calls.")
            .alias("n"),
        stepping("stepi", StepKind.INSTRUCTION, "Step the focused wave by one instruction.")
            .alias("si"),
        stepping(
                "nexti",
                StepKind.INSTRUCTION_OVER,
                "Step by one instruction, or over the whole of a call.")
            .alias("ni"),
        Command.of(
                "finish",
                "Run the focused wave until the focused frame returns.",
                () -> step(StepKind.RETURN, 1))
            .running(),
        Command.of("kill", "End the program and every process that it started.", this::kill)
            .controlling(),
        Command.of(
            "info program",
            "Tell why the program stopped, and put the focus back there.",
            this::lastStop));
  }

  private Command stepping(String name, StepKind kind, String summary) {
    return Command.of(
            name + " [COUNT]", summary, name + " 3", count -> step(kind, Arguments.count(count)))
        .running();
  }

  private Reply run(String arguments) {
    host.startProgram(Arguments.words(arguments));
    return resume();
  }

  private Reply start(String arguments) {
    host.startProgram(Arguments.words(arguments));
    session.debugger().breakpoints().add(new BreakpointSite.AtKernelEntry(), true);
    return resume();
  }

  private Reply resume() {
    session.execution().resume();
    return awaitOutcome();
  }

  Reply awaitOutcome() {
    host.awaitStop();
    return outcome(false);
  }

  private Reply proceed(String flag) {
    if (!flag.isEmpty() && !flag.equals("-a")) {
      throw new LanescopeException(
          "\"continue\" takes no argument but -a, and was given \"" + flag + "\".");
    }
    session.execution().resume(flag.isEmpty() ? session.focusIfAny().orElse(null) : null);
    return awaitOutcome();
  }

  private Reply advance(String place) {
    if (place.isEmpty()) {
      throw new LanescopeException("Say where to run to, as in \"advance reduce.hip:20\".");
    }
    if (place.startsWith(WORK_ITEM)) {
      return runTo(place.substring(WORK_ITEM.length()));
    }
    session
        .execution()
        .runTo(BreakpointSyntax.site(place, session), session.focusIfAny().orElse(null));
    return awaitOutcome();
  }

  private Reply runTo(String coordinates) {
    WorkItem item = workItem(coordinates);
    if (new WorkItems(session.inspector()).find(item).focus() != null) {
      return goTo(coordinates);
    }
    session.execution().runTo(item);
    return awaitOutcome();
  }

  private Reply goTo(String coordinates) {
    Whereabouts found = new WorkItems(session.inspector()).find(workItem(coordinates));
    Focus focus = found.focus();
    Fields fields =
        new Fields()
            .with("status", found.status().name())
            .with("wave", focus == null ? null : focus.wave().value())
            .with("lane", focus == null ? null : focus.lane());
    if (focus != null) {
      session.focusOn(focus);
      return fields
          .withLocation(session.location())
          .reply(new StopReport(session).focusText(false));
    }
    String offer =
        session.debugger().readOnlyKind().isPresent()
            ? ""
            : " \"advance %s%s\" runs until %s."
                .formatted(WORK_ITEM, coordinates, found.status().prospect());
    return fields.with("explanation", found.explanation()).reply(found.explanation() + offer);
  }

  private static WorkItem workItem(String text) {
    String[] parts = text.split("\\s(of )?workgroup\\s", 2);
    return WorkItem.parse(parts[0], parts.length == 2 ? parts[1] : "");
  }

  private Reply interrupt() {
    session.execution().suspend();
    return awaitOutcome();
  }

  private Reply step(StepKind kind, int count) {
    return repeat(kind, count, () -> session.execution().step(session.focus(), kind));
  }

  /** Makes steps of a kind, in either direction, until one ends in anything but a step. */
  Reply repeat(StepKind kind, int count, Runnable step) {
    for (int done = 0; done < count; done++) {
      step.run();
      host.awaitStop();
      if (session.debugger().isRunning()
          || session.lastStop().filter(stop -> stop.cause() == Stop.Cause.STEP).isEmpty()) {
        break;
      }
    }
    return outcome(kind == StepKind.INSTRUCTION || kind == StepKind.INSTRUCTION_OVER);
  }

  private Reply lastStop() {
    session.requireProgram();
    session.lastStop().map(Stop::focus).ifPresent(session::focusOn);
    return outcome(false);
  }

  private Reply kill() {
    session.requireProgram();
    session.debugger().kill();
    return outcome(false);
  }

  private Reply outcome(boolean byInstruction) {
    if (session.debugger().isRunning()) {
      return Reply.NOTHING;
    }
    StopReport report = new StopReport(session);
    return session
        .lastExit()
        .map(StopReport::of)
        .or(() -> session.lastStop().map(stop -> report.of(stop, byInstruction)))
        .orElse(Reply.NOTHING);
  }
}
