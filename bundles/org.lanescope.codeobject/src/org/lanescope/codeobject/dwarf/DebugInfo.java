package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.elf.ElfFile;

/** The lines and function scopes of a code object. When it is unavailable, every query is empty. */
public final class DebugInfo {
  private final @Nullable String unavailableReason;
  private final NavigableMap<Long, LineRow> rowsByStart = new TreeMap<>();
  private final Map<String, List<LineRow>> rowsByFile;
  private final List<FunctionScope> scopes;
  private final NavigableMap<Long, FunctionScope> functionsByStart = new TreeMap<>();

  private DebugInfo(List<LineRow> rows, List<FunctionScope> scopes, @Nullable String reason) {
    this.scopes = scopes;
    unavailableReason = reason;
    rows.forEach(row -> rowsByStart.put(row.start(), row));
    rowsByFile =
        rowsByStart.values().stream()
            .collect(
                Collectors.groupingBy(
                    LineRow::file, TreeMap::new, Collectors.toUnmodifiableList()));
    for (FunctionScope scope : scopes) {
      if (!scope.isInlined()) {
        scope.ranges().forEach(range -> functionsByStart.put(range.start(), scope));
      }
    }
  }

  /** Never throws for what is in the file. The origin appears in {@link #unavailableReason}. */
  public static DebugInfo read(String origin, ElfFile elf) {
    if (elf.section(".debug_info").isEmpty()) {
      return unavailable(origin + " has no debug information for its GPU code. Build it with -g.");
    }
    try {
      return read(DwarfSections.of(elf));
    } catch (FormatException e) {
      return unavailable(
          "Cannot read the debug information of %s: %s. Build it again with -g."
              .formatted(origin, e.getMessage()));
    }
  }

  private static DebugInfo read(DwarfSections sections) {
    DieIndex index = new DieIndex(sections);
    List<LineRow> rows = new ArrayList<>();
    ScopeReader scopes = new ScopeReader(index);
    for (Die root : index.roots()) {
      LineTable table = LineTable.read(root);
      rows.addAll(table.rows());
      scopes.read(root, table);
    }
    return new DebugInfo(rows, scopes.scopes(), null);
  }

  private static DebugInfo unavailable(String reason) {
    return new DebugInfo(List.of(), List.of(), reason);
  }

  /** Whole sentences on why there is no debug information, and what to do about it. */
  public Optional<String> unavailableReason() {
    return Optional.ofNullable(unavailableReason);
  }

  public Optional<LineRow> rowAt(long address) {
    return Optional.ofNullable(rowsByStart.floorEntry(address))
        .map(Map.Entry::getValue)
        .filter(row -> address < row.end());
  }

  /** The rows that start in a range, by address. */
  public List<LineRow> rowsIn(AddressRange range) {
    return List.copyOf(rowsByStart.subMap(range.start(), range.end()).values());
  }

  /** The source files that have code, sorted. */
  public List<String> files() {
    return List.copyOf(rowsByFile.keySet());
  }

  /** The rows of one of the {@link #files}, by address. */
  public List<LineRow> rows(String file) {
    return rowsByFile.getOrDefault(file, List.of());
  }

  /** The inlined calls at an address, innermost first, and last the function that holds them. */
  public List<FunctionScope> scopesAt(long address) {
    Map.Entry<Long, FunctionScope> function = functionsByStart.floorEntry(address);
    if (function == null || !function.getValue().contains(address)) {
      return List.of();
    }
    Optional<FunctionScope> innermost = Optional.of(function.getValue().innermostAt(address));
    return Stream.iterate(
            innermost, Optional::isPresent, scope -> scope.flatMap(FunctionScope::caller))
        .flatMap(Optional::stream)
        .toList();
  }

  /** The functions and inlined calls whose name {@link QualifiedName#matches matches}. */
  public List<FunctionScope> scopesNamed(String name) {
    QualifiedName spelling = QualifiedName.parse(name);
    return scopes.stream().filter(scope -> scope.isNamed(spelling)).toList();
  }
}
