package org.lanescope.console;

import java.util.List;
import org.lanescope.core.PreciseReporting;

/** The commands for what only a real GPU has. */
record HardwareCommands(Session session) {
  List<Command> commands() {
    return List.of(
        precise("precise-memory", PreciseReporting.Mode.MEMORY, "a memory fault or a watchpoint"),
        precise("precise-alu-exceptions", PreciseReporting.Mode.ALU, "an arithmetic exception"),
        Command.of(
                "detach",
                "Take the breakpoints out, and let a program on a real GPU run on.",
                this::detach)
            .controlling());
  }

  private Command precise(String setting, PreciseReporting.Mode mode, String cause) {
    String name = "set amdgpu " + setting;
    return Command.of(
            name + " [on|off]",
            "Make a real GPU stop a wave right at " + cause + ". It then runs slower.",
            name + " on",
            value -> {
              session.debugger().precision().set(mode, Arguments.isOn(name, value));
              return Reply.NOTHING;
            })
        .controlling();
  }

  private Reply detach() {
    session.requireProgram();
    session.debugger().detach();
    return new Fields().with("detached", true).reply("Detached. The program runs on.");
  }
}
