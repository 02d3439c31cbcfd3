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
public final class FaultMessage {
  private static final int MAX_CALLERS = 16;

  private FaultMessage() {}

  public static String of(FaultReport report, List<LoadedCode> loaded) {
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
      if (code.file().functionAt(report.pc() - code.onDevice().loadBias()).isPresent()) {
        lines.addAll(backtrace(report, code));
      }
    }
    return String.join("\n  ", lines);
  }

  private static List<String> backtrace(FaultReport report, LoadedCode code) {
    long bias = code.onDevice().loadBias();
    List<String> lines = new ArrayList<>(frames("in ", code.file(), report.pc() - bias));
    List<Long> callers = report.returnAddresses();
    // A return address may belong to the next line; the byte before it is in the call.
    callers.stream()
        .limit(MAX_CALLERS)
        .forEach(caller -> lines.addAll(frames("called from ", code.file(), caller - bias - 1)));
    if (callers.size() > MAX_CALLERS) {
      lines.add("and %d more callers".formatted(callers.size() - MAX_CALLERS));
    }
    code.file().debugInfo().unavailableReason().ifPresent(lines::add);
    return lines;
  }

  private static List<String> frames(String relation, CodeObject file, long address) {
    DebugInfo debugInfo = file.debugInfo();
    Optional<SourceLine> line = debugInfo.rowAt(address).flatMap(LineRow::sourceLine);
    List<String> frames = new ArrayList<>();
    for (FunctionScope scope : debugInfo.scopesAt(address)) {
      String position =
          line.isPresent()
              ? position(" at ", line)
              : position(" near ", debugInfo.nearestLine(scope, address));
      frames.add((frames.isEmpty() ? relation : "inlined into ") + scope.name() + position);
      line = scope.callSite();
    }
    if (frames.isEmpty()) {
      String name = file.functionAt(address).map(Symbol::name).orElse("an unknown function");
      frames.add(relation + MangledNames.plainName(name) + position(" at ", line));
    }
    return frames;
  }

  private static String position(String relation, Optional<SourceLine> line) {
    return line.map(known -> relation + known.file() + ":" + known.line()).orElse("");
  }
}
