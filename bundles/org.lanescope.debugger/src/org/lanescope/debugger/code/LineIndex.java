package org.lanescope.debugger.code;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.dwarf.DebugInfo;
import org.lanescope.codeobject.dwarf.FunctionScope;
import org.lanescope.codeobject.dwarf.LineRow;
import org.lanescope.core.SourceLine;

/**
 * Where each line of one source file begins, once for each function or inlined call that has it.
 */
final class LineIndex {
  private final NavigableMap<Integer, Map<Owner, Start>> starts = new TreeMap<>();
  private final Map<Owner, Integer> firstLines = new HashMap<>();

  /** The first address of a line, and how many inlined calls of that line begin there too. */
  record Start(long address, int inlinedFrames) {}

  private record Owner(@Nullable FunctionScope call, @Nullable String function) {}

  LineIndex(CodeModule module, String file) {
    DebugInfo info = module.debugInfo();
    // A line that only calls inlined functions has no row, so all rows of its function are read.
    Set<LineRow> rows = new TreeSet<>(Comparator.comparingLong(LineRow::start));
    Set<FunctionScope> functions = new HashSet<>();
    for (LineRow row : info.rows(file)) {
      rows.add(row);
      List<FunctionScope> calls = info.scopesAt(row.start());
      if (!calls.isEmpty() && functions.add(calls.getLast())) {
        calls.getLast().ranges().forEach(range -> rows.addAll(info.rowsIn(range)));
      }
    }
    rows.stream()
        .filter(LineRow::isStatement)
        .forEach(row -> add(module, file, module.global(row.start())));
  }

  private void add(CodeModule module, String file, long address) {
    Place place = module.placeAt(address);
    for (int index = 0; index < place.scopes().size(); index++) {
      Place.Scope scope = place.scopes().get(index);
      SourceLine line = scope.line();
      if (line == null || !line.file().equals(file)) {
        continue;
      }
      Owner owner = new Owner(scope.call(), scope.function());
      firstLines.merge(owner, line.line(), Math::min);
      Map<Owner, Start> ofLine = starts.computeIfAbsent(line.line(), _ -> new LinkedHashMap<>());
      FunctionScope call = scope.call();
      boolean early = place.inPrologue() && call != null && !call.isInlined();
      ofLine.putIfAbsent(
          owner, early && call != null ? bodyOf(module, call) : new Start(address, index));
    }
  }

  private static Start bodyOf(CodeModule module, FunctionScope function) {
    long address = module.bodyStart(function);
    return new Start(address, module.placeAt(address).scopes().size() - 1);
  }

  Collection<Start> at(int line) {
    return starts.getOrDefault(line, Map.of()).values();
  }

  /**
   * The next line with code, if it is in a function that began before this one. A line of host code
   * must not slide into the kernel below it.
   */
  OptionalInt nextInSameFunction(int line) {
    Map.Entry<Integer, Map<Owner, Start>> next = starts.higherEntry(line);
    return next != null
            && next.getValue().keySet().stream()
                .anyMatch(owner -> firstLines.getOrDefault(owner, line) < line)
        ? OptionalInt.of(next.getKey())
        : OptionalInt.empty();
  }
}
