package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lanescope.codeobject.elf.ElfFile;
import org.lanescope.core.SourceLine;

/**
 * The lines, function scopes and variables of a code object. No query throws for what is in the
 * file: what is absent or damaged is left out. Addresses are the file's.
 */
public final class DebugInfo {
  private static final int NEARBY_BYTES = 4096;

  private final String origin;
  private final boolean isPresent;
  private final DieIndex index;
  private final Functions functions;
  private final Declarations declarations;
  private final Lazy<List<SharedCandidate>> sharedCandidates;
  private final Lazy<List<String>> files = new Lazy<>(this::readFiles);

  private DebugInfo(String origin, ElfFile elf) {
    this.origin = origin;
    isPresent = elf.section(".debug_info").isPresent();
    index = new DieIndex(new DwarfSections(elf));
    NameReader names = new NameReader();
    functions = new Functions(index, names);
    declarations = new Declarations(index, names);
    sharedCandidates = new Lazy<>(new SharedCandidates(index, functions, declarations)::find);
  }

  /** Reads only the headers. The origin appears in {@link #unavailableReason}. */
  public static DebugInfo read(String origin, ElfFile elf) {
    return new DebugInfo(origin, elf);
  }

  /**
   * Whole sentences on why all or some debug information is missing, and what to do about it. It
   * tells of damage once that has been met.
   */
  public Optional<String> unavailableReason() {
    if (!isPresent) {
      return Optional.of(origin + " has no debug information for its GPU code. Build it with -g.");
    }
    return index
        .damage()
        .map(
            damage ->
                "Cannot read all the debug information of %s: %s. Build it again with -g."
                    .formatted(origin, damage));
  }

  public Optional<LineRow> rowAt(long address) {
    return index.lineTablesIn(new AddressRange(address, address + 1)).stream()
        .flatMap(table -> table.rowAt(address).stream())
        .findFirst();
  }

  /** The rows that start in a range, by address. */
  public List<LineRow> rowsIn(AddressRange range) {
    return byAddress(index.lineTablesIn(range).stream().flatMap(each -> each.rowsIn(range)));
  }

  /** The source files that have code, sorted. */
  public List<String> files() {
    return files.get();
  }

  /** The rows of one of the {@link #files}, by address. */
  public List<LineRow> rows(String file) {
    return byAddress(index.lineTables().stream().flatMap(table -> table.rows(file)));
  }

  /** The inlined calls at an address, innermost first, and last the function that holds them. */
  public List<FunctionScope> scopesAt(long address) {
    List<FunctionScope> scopes = new ArrayList<>();
    Optional<FunctionScope> scope = functions.at(address).map(real -> real.innermostAt(address));
    for (; scope.isPresent(); scope = scope.get().caller()) {
      scopes.add(scope.get());
    }
    return scopes;
  }

  /**
   * For code of no line in one of the {@link #scopesAt scopes at an address}: the line of the last
   * code before it in that scope, or else the line at which the function begins.
   */
  public Optional<SourceLine> nearestLine(FunctionScope scope, long address) {
    long first = Math.max(scope.ranges().getFirst().start(), address - NEARBY_BYTES);
    return rowsIn(new AddressRange(Math.min(first, address), address)).reversed().stream()
        .flatMap(row -> lineIn(scope, row).stream())
        .findFirst()
        .or(scope::definition);
  }

  private Optional<SourceLine> lineIn(FunctionScope scope, LineRow row) {
    List<FunctionScope> scopes = scopesAt(row.start());
    int place = scopes.indexOf(scope);
    if (place < 0) {
      return Optional.empty();
    }
    return place == 0 ? row.sourceLine() : scopes.get(place - 1).callSite();
  }

  /** The functions and inlined calls whose name {@link QualifiedName#matches matches}. */
  public List<FunctionScope> scopesNamed(String name) {
    return functions.named(QualifiedName.parse(name));
  }

  /** What source can name at an address, in one of the {@link #scopesAt scopes there}. */
  public Visibility visibleIn(FunctionScope scope, long address) {
    return new Visibility(declarations, scope, address);
  }

  /** What source can name outside every function. */
  public Visibility visibleEverywhere() {
    return new Visibility(declarations, null, 0);
  }

  /** Every variable that is, or may be, in LDS. */
  public List<SharedCandidate> sharedCandidates() {
    return sharedCandidates.get();
  }

  /** What the line table that covers an address records of a source file. */
  public Optional<SourceFile> sourceFile(String path, long address) {
    return index.lineTablesIn(new AddressRange(address, address + 1)).stream()
        .flatMap(table -> table.files().files().stream())
        .filter(file -> file.path().equals(path))
        .findFirst();
  }

  private List<String> readFiles() {
    return index.lineTables().stream()
        .flatMap(LineTable::filesWithCode)
        .map(SourceFile::path)
        .distinct()
        .sorted()
        .toList();
  }

  private static List<LineRow> byAddress(Stream<LineRow> rows) {
    return rows.sorted(Comparator.comparingLong(LineRow::start)).toList();
  }
}
