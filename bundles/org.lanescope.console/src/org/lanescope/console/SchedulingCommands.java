package org.lanescope.console;

import java.util.Arrays;
import java.util.List;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Scheduling;

/** The commands that say what the other waves do during a step or a stop. */
record SchedulingCommands(Session session) {
  List<Command> commands() {
    return List.of(
        Command.of(
                "set scheduler-locking MODE",
                "Hold the other waves never (off), during steps (step), or also on continue (on).",
                "set scheduler-locking on",
                mode -> set(new Scheduling(locking(mode), present().nonStop())))
            .controlling(),
        Command.of(
                "set non-stop [on|off]",
                "Let the other waves run on when one stops.",
                "set non-stop on",
                value ->
                    set(new Scheduling(present().locking(), Arguments.isOn("set non-stop", value))))
            .controlling(),
        Command.of(
            "show scheduler-locking",
            "Tell when the other waves are held.",
            () -> show("Scheduler locking", present().locking().label())),
        Command.of(
            "show non-stop",
            "Tell whether the other waves run on when one stops.",
            () -> show("Non-stop", present().nonStop() ? "on" : "off")));
  }

  private Scheduling present() {
    return session.debugger().scheduling();
  }

  private Reply set(Scheduling wanted) {
    session.debugger().schedule(wanted);
    return Reply.NOTHING;
  }

  private static Reply show(String name, String value) {
    return new Fields().with("value", value).reply(name + " is " + value + ".");
  }

  private static Scheduling.Locking locking(String label) {
    return Arrays.stream(Scheduling.Locking.values())
        .filter(mode -> mode.label().equals(label))
        .findFirst()
        .orElseThrow(
            () ->
                new LanescopeException(
                    "\"set scheduler-locking\" takes off, on or step, not \"" + label + "\"."));
  }
}
