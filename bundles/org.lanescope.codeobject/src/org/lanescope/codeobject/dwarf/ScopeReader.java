package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.SourceLine;

/** Collects the functions and inlined calls that have code. */
final class ScopeReader {
  private final NameReader names;
  private final List<FunctionScope> scopes = new ArrayList<>();

  ScopeReader(DieIndex index) {
    names = new NameReader(index);
  }

  void read(Die root, LineTable table) {
    visit(root, null, table);
  }

  List<FunctionScope> scopes() {
    return List.copyOf(scopes);
  }

  private void visit(Die entry, @Nullable FunctionScope outer, LineTable table) {
    FunctionScope inner = outer;
    if (entry.tag() == DieTag.SUBPROGRAM) {
      inner = add(entry, null, null);
    } else if (entry.tag() == DieTag.INLINED_SUBROUTINE && outer != null) {
      inner = add(entry, outer, callSite(entry, table));
    }
    for (Die child : entry.children()) {
      visit(child, inner, table);
    }
  }

  private @Nullable FunctionScope add(
      Die entry, @Nullable FunctionScope caller, @Nullable SourceLine callSite) {
    List<AddressRange> ranges = RangeReader.read(entry);
    if (ranges.isEmpty()) {
      return null;
    }
    long start = entryAddress(entry, ranges.getFirst().start());
    FunctionScope scope = new FunctionScope(names.name(entry), ranges, start, caller, callSite);
    scopes.add(scope);
    if (caller != null) {
      caller.addInlinedCall(scope);
    }
    return scope;
  }

  private static long entryAddress(Die entry, long lowest) {
    return entry
        .value(Attribute.ENTRY_PC)
        .map(
            value ->
                value instanceof FormValue.Constant(long offset)
                    ? lowest + offset
                    : entry.unit().address(value))
        .orElse(lowest);
  }

  private static @Nullable SourceLine callSite(Die entry, LineTable table) {
    int line = entry.number(Attribute.CALL_LINE).orElse(0L).intValue();
    Optional<Long> file = entry.number(Attribute.CALL_FILE);
    return line == 0 || file.isEmpty()
        ? null
        : new SourceLine(table.files().path(file.get()), line);
  }
}
