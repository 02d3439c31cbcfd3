package org.lanescope.console;

import java.util.List;
import java.util.stream.Stream;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.CheckKind;

/** The commands that turn checks on, and list what they found. */
record CheckCommands(Session session) {

  List<Command> commands() {
    Stream<Command> single =
        Stream.of(CheckKind.values())
            .map(
                kind ->
                    Command.of(
                            "catch " + kind.label(),
                            "On the simulator, stop at " + kind.description() + ".",
                            () -> BreakpointText.of(turnOn(kind)))
                        .controlling());
    return Stream.concat(
            single,
            Stream.of(
                Command.of(
                        "catch all",
                        "Turn on every check but nan, each as a breakpoint.",
                        this::turnAllOn)
                    .controlling(),
                Command.of(
                    "info findings",
                    "List what the checks have found in this run, or in the last.",
                    () -> FindingText.of(session.debugger().checks().findings()))))
        .toList();
  }

  private Breakpoint turnOn(CheckKind kind) {
    return session.debugger().breakpoints().check(kind);
  }

  private Reply turnAllOn() {
    return BreakpointText.of(CheckKind.all().stream().map(this::turnOn).toList());
  }
}
