package org.lanescope.simulator.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.codeobject.dwarf.DebugInfo;
import org.lanescope.codeobject.dwarf.FunctionScope;
import org.lanescope.codeobject.dwarf.LineRow;
import org.lanescope.codeobject.elf.Symbol;
import org.lanescope.core.SourceLine;
import org.lanescope.simulator.device.FaultReport;

/** The report that a program prints when one of its kernels faults. */
final class FaultMessage {
  private FaultMessage() {}

  static String of(FaultReport report, List<LoadedCode> loaded) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "GPU fault (%s) in kernel %s: %s."
            .formatted(
                report.reason().label(),
                MangledNames.plainName(report.kernel()),
                report.fault().description()));
    lines.add(
        "workgroup %s, work-item %s, pc 0x%x"
            .formatted(report.workgroup(), report.workItem(), report.pc()));
    for (LoadedCode code : loaded) {
      long address = report.pc() - code.onDevice().loadBias();
      code.file()
          .functionAt(address)
          .ifPresent(function -> lines.addAll(places(code.file(), function, address)));
    }
    return String.join("\n  ", lines);
  }

  private static List<String> places(CodeObject file, Symbol function, long address) {
    DebugInfo debugInfo = file.debugInfo();
    Optional<SourceLine> line = debugInfo.rowAt(address).flatMap(LineRow::sourceLine);
    List<String> places = new ArrayList<>();
    for (FunctionScope scope : debugInfo.scopesAt(address)) {
      places.add((places.isEmpty() ? "in " : "inlined into ") + scope.name() + at(line));
      line = scope.callSite();
    }
    if (places.isEmpty()) {
      places.add("in " + MangledNames.plainName(function.name()) + at(line));
      debugInfo.unavailableReason().ifPresent(places::add);
    }
    return places;
  }

  private static String at(Optional<SourceLine> line) {
    return line.map(known -> " at " + known.file() + ":" + known.line()).orElse("");
  }
}
