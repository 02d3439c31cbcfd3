package org.lanescope.console.report;

import java.io.PrintWriter;
import java.util.OptionalLong;
import org.lanescope.codeobject.dwarf.AddressRange;
import org.lanescope.console.Sources;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.ListedInstruction;
import org.lanescope.core.SourceLine;
import org.lanescope.core.Wording;
import org.lanescope.debugger.code.LoadedCode;

/**
 * The few instructions around a pc, with their source, that close each wave of the agent's report.
 */
record AgentListing(LoadedCode code, Sources sources, PrintWriter out) {
  private static final int CONTEXT_BYTES = 24;
  private static final String ELISION = "    ...";

  void write(long pc, String uri, AddressRange loaded) {
    String function = code.placeAt(pc).scopes().getLast().function();
    long start = code.functionStartAt(pc).orElse(pc);
    out.println();
    out.println(function == null ? "Disassembly:" : "Disassembly for function " + function + ":");
    out.println("    code object: " + uri);
    out.println(
        "    loaded at: [" + Wording.hex(loaded.start()) + "-" + Wording.hex(loaded.end()) + "]");
    long end =
        Math.min(pc + CONTEXT_BYTES, code.functionAt(pc).map(AddressRange::end).orElse(pc + 1));
    SourceLine shown = null;
    for (ListedInstruction instruction :
        code.disassemble(Math.max(start, pc - CONTEXT_BYTES), end)) {
      SourceLine line = instruction.line();
      if (line != null && !line.equals(shown)) {
        writeSource(line, shown == null || !line.file().equals(shown.file()));
        shown = line;
      }
      out.println(
          (instruction.address() == pc ? " => " : "    ")
              + Wording.hex(instruction.address())
              + " <+"
              + instruction.offset()
              + ">:    "
              + instruction.text()
              + branchTarget(instruction));
    }
    out.println(ELISION);
    out.println();
    out.println("End of disassembly.");
  }

  private void writeSource(SourceLine line, boolean newFile) {
    out.println();
    if (newFile) {
      out.println(line.file() + ":");
    }
    out.println(
        "%-8d%s"
            .formatted(
                line.line(),
                sources.textOf(line).orElse(line.file() + ": No such file or directory.")));
  }

  private String branchTarget(ListedInstruction instruction) {
    OptionalLong target =
        code.instructionAt(instruction.address())
            .map(DecodedInstruction::branchTarget)
            .orElse(OptionalLong.empty());
    long offset = instruction.offset() - instruction.address();
    return target.isEmpty()
        ? ""
        : "  # "
            + Wording.hex(target.getAsLong())
            + " <"
            + instruction.function()
            + "+"
            + (target.getAsLong() + offset)
            + ">";
  }
}
