package org.lanescope.console;

import java.util.List;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.MemoryAccess;
import org.lanescope.core.PreciseReporting;

/** The commands for what only a real GPU has. */
record HardwareCommands(Session session) {
  List<Command> commands() {
    return List.of(
        watch("watch", MemoryAccess.WRITE, "Stop when a wave changes a value in global memory."),
        watch(
            "rwatch",
            MemoryAccess.READ,
            "Stop when a wave reads a value in global memory, or one near it."),
        watch(
            "awatch",
            MemoryAccess.ANY,
            "Stop when a wave reads or writes a value in global memory, or one near it."),
        precise("precise-memory", PreciseReporting.Mode.MEMORY, "a memory fault or a watchpoint"),
        precise("precise-alu-exceptions", PreciseReporting.Mode.ALU, "an arithmetic exception"),
        Command.of(
                "detach",
                "Take the breakpoints out, and let a program on a real GPU run on.",
                this::detach)
            .controlling());
  }

  private Command watch(String name, MemoryAccess access, String summary) {
    return Command.of(
            name + " EXPRESSION",
            summary,
            name + " *(int*)0x7f0012340000",
            text -> {
              session.requireProgram();
              return BreakpointCommands.added(
                  session
                      .debugger()
                      .breakpoints()
                      .add(session.evaluator().watchSite(text, access), false));
            })
        .controlling();
  }

  private Command precise(String setting, PreciseReporting.Mode mode, String cause) {
    String name = "set amdgpu " + setting;
    return Command.of(
            name + " [on|off]",
            "Make a real GPU stop a wave right at " + cause + ". It then runs slower.",
            name + " on",
            value -> {
              if (!List.of("", "on", "off").contains(value)) {
                throw new LanescopeException(
                    "\"%s\" takes on or off, not \"%s\".".formatted(name, value));
              }
              session.debugger().precision().set(mode, !value.equals("off"));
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
