package org.lanescope.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lanescope.codeobject.dwarf.AddressRange;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ListedInstruction;
import org.lanescope.core.SourceLine;
import org.lanescope.debugger.code.Resolution;

/** The commands that show instructions and source. */
final class CodeCommands {
  private static final int CONTEXT_LINES = 5;

  private final Session session;

  CodeCommands(Session session) {
    this.session = session;
  }

  List<Command> commands() {
    return List.of(
        Command.of(
            "disassemble [PLACE]",
            "Show the instructions of this function, of another by name or address, or of START,END"
                + " or START,+BYTES.",
            "disassemble $pc,+32",
            this::disassemble),
        Command.of(
                "list [LINE]",
                "Show the source around the focused frame's line, or another of its file.",
                "list 40",
                this::list)
            .alias("l"));
  }

  private Reply disassemble(String text) {
    AddressRange range = range(text);
    List<ListedInstruction> instructions =
        session.inspector().code().disassemble(range.start(), range.end());
    if (instructions.isEmpty()) {
      throw noCodeAt(range.start());
    }
    Optional<Long> pc = session.focusIfAny().map(_ -> session.location().address());
    List<String> lines = new ArrayList<>();
    ListedInstruction previous = null;
    for (ListedInstruction instruction : instructions) {
      if (previous == null || instruction.offset() == 0) {
        lines.add(instruction.function() + ":");
      }
      if (instruction.line() != null
          && (previous == null || !instruction.line().equals(previous.line()))) {
        lines.add("   ; " + instruction.line());
      }
      lines.add(
          (pc.equals(Optional.of(instruction.address())) ? "=> " : "   ")
              + Fields.hex(instruction.address())
              + ": "
              + instruction.text());
      previous = instruction;
    }
    return new Fields()
        .with(
            "instructions",
            instructions.stream()
                .map(
                    each ->
                        new Fields()
                            .with("address", Fields.hex(each.address()))
                            .with("text", each.text())
                            .toMap())
                .toList())
        .reply(String.join("\n", lines));
  }

  private AddressRange range(String text) {
    if (text.isEmpty()) {
      return functionAt(session.location().address());
    }
    if (text.matches("[A-Za-z_][^#]*")) {
      session.requireProgram();
      Resolution found =
          session.debugger().breakpoints().locate(new BreakpointSite.AtFunction(text));
      if (found.sites().isEmpty()) {
        throw new LanescopeException(String.valueOf(found.remark()));
      }
      return functionAt(found.sites().getFirst().location().address());
    }
    String[] ends = text.split(",", 2);
    long start = session.evaluator().address(ends[0]).offset();
    if (ends.length == 1) {
      return functionAt(start);
    }
    long end = session.evaluator().address(ends[1]).offset();
    return new AddressRange(start, ends[1].strip().startsWith("+") ? start + end : end);
  }

  private AddressRange functionAt(long address) {
    return session.inspector().code().functionAt(address).orElseThrow(() -> noCodeAt(address));
  }

  private static LanescopeException noCodeAt(long address) {
    return new LanescopeException(
        "No function of the loaded GPU code is at " + Fields.hex(address) + ".");
  }

  private Reply list(String number) {
    SourceLine here = session.location().line();
    if (here == null) {
      throw new LanescopeException(
          "This frame has no source line. Use \"disassemble\", or build the program with -g.");
    }
    int line = number.isEmpty() ? here.line() : Arguments.number(number, "a line number");
    return Reply.text(
        session.sources().show(here.file(), line - CONTEXT_LINES, line + CONTEXT_LINES));
  }
}
