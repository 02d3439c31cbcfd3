package org.lanescope.debugger.code;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.Kernel;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.codeobject.dwarf.AddressRange;
import org.lanescope.codeobject.dwarf.DebugInfo;
import org.lanescope.codeobject.dwarf.FunctionScope;
import org.lanescope.codeobject.dwarf.LineRow;
import org.lanescope.codeobject.elf.Section;
import org.lanescope.codeobject.elf.Symbol;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.SourceLine;

/** One loaded code object. Its addresses are global ones, unless they are named as the file's. */
public final class CodeModule {
  private static final int PRIVATE_SEGMENT_BUFFER = 1;
  private static final String MANAGED = ".managed";

  private final LoadedCodeObject loaded;
  private final CodeObject object;
  private final long bias;
  private final List<Section> sections;
  private final boolean stackCountsWave;
  private final Map<Long, Kernel> kernels = new HashMap<>();
  private final Map<FunctionScope, Long> bodyStarts = new HashMap<>();
  private final Map<List<Object>, Optional<SourceLine>> nearestLines = new HashMap<>();
  private final Map<String, Boolean> headers = new HashMap<>();
  private final Map<String, LineIndex> lineIndexes = new HashMap<>();

  CodeModule(LoadedCodeObject loaded) {
    this.loaded = loaded;
    object = CodeObject.read(loaded.origin(), loaded.image());
    bias = loaded.loadBias();
    sections = object.executableSections();
    object.kernels().forEach(kernel -> kernels.put(kernel.entry(), kernel));
    stackCountsWave =
        object.kernels().stream()
            .anyMatch(kernel -> (kernel.descriptor().properties() & PRIVATE_SEGMENT_BUFFER) != 0);
  }

  public CodeObject object() {
    return object;
  }

  LoadedCode.Extent extent() {
    long size =
        object.segments().stream()
            .mapToLong(segment -> segment.address() + segment.memorySize())
            .max()
            .orElse(0);
    return new LoadedCode.Extent(loaded, new AddressRange(bias, global(size)));
  }

  public DebugInfo debugInfo() {
    return object.debugInfo();
  }

  public long global(long fileAddress) {
    return fileAddress + bias;
  }

  public long inFile(long address) {
    return address - bias;
  }

  /**
   * Whether its stack pointer counts the bytes of a whole wave. It does where private memory is
   * reached through a buffer, for which kernels ask in their descriptors.
   */
  public boolean stackCountsWave() {
    return stackCountsWave;
  }

  boolean contains(long address) {
    for (Section section : sections) {
      if (section.contains(address - bias)) {
        return true;
      }
    }
    return false;
  }

  /** The function symbol at an address, with its global address. */
  Optional<Symbol> functionAt(long address) {
    return object.functionAt(address - bias).map(this::relocated);
  }

  /**
   * For the initial value of a managed variable, the pointer to it; both are the file's addresses.
   */
  public Optional<Long> managedPointer(long initialValue) {
    return object.symbols().stream()
        .filter(symbol -> symbol.address() == initialValue && symbol.name().endsWith(MANAGED))
        .map(symbol -> symbol.name().substring(0, symbol.name().length() - MANAGED.length()))
        .flatMap(name -> object.symbol(name).stream())
        .map(Symbol::address)
        .findFirst();
  }

  /** The kernel whose own code holds an address. */
  public Optional<Kernel> kernelAt(long address) {
    return object.functionAt(inFile(address)).map(function -> kernels.get(function.address()));
  }

  List<Symbol> functions() {
    return object.functions().stream().map(this::relocated).toList();
  }

  /** Those whose symbols hold a text, which spares demangling the others. */
  List<Symbol> functionsWith(String text) {
    return object.functions().stream()
        .filter(symbol -> symbol.name().contains(text))
        .map(this::relocated)
        .toList();
  }

  private Symbol relocated(Symbol symbol) {
    return new Symbol(symbol.name(), global(symbol.address()), symbol.size(), symbol.kind(), true);
  }

  LineIndex lineIndex(String file) {
    return lineIndexes.computeIfAbsent(file, _ -> new LineIndex(this, file));
  }

  Place placeAt(long address) {
    long fileAddress = address - bias;
    List<FunctionScope> calls = debugInfo().scopesAt(fileAddress);
    LineRow row = debugInfo().rowAt(fileAddress).orElse(null);
    String symbol =
        object
            .functionAt(fileAddress)
            .map(function -> MangledNames.plainName(function.name()))
            .orElse(null);
    if (row == null) {
      return calls.isEmpty() ? Place.withoutDebugInfo(symbol) : withoutLines(calls, symbol);
    }
    SourceLine line = row.sourceLine().orElse(null);
    if (calls.isEmpty()) {
      // Assembly, and line tables alone, describe no function that inlines nothing.
      return new Place(
          List.of(new Place.Scope(null, symbol, line, isHeader(row.file()))),
          true,
          row.isStatement(),
          false);
    }
    List<Place.Scope> scopes = new ArrayList<>();
    for (FunctionScope call : calls) {
      scopes.add(
          new Place.Scope(
              call, nameOf(call, symbol), line, isHeader(line == null ? row.file() : line.file())));
      line = call.callSite().orElse(null);
    }
    return new Place(
        List.copyOf(scopes), true, row.isStatement(), address < bodyStart(calls.getLast()));
  }

  /** Damage to the line table leaves the functions, and so their variables. */
  private static Place withoutLines(List<FunctionScope> calls, @Nullable String symbol) {
    return new Place(
        calls.stream()
            .map(call -> new Place.Scope(call, nameOf(call, symbol), null, false))
            .toList(),
        false,
        false,
        false);
  }

  Optional<SourceLine> nearestLine(FunctionScope call, long address) {
    return nearestLines.computeIfAbsent(
        List.of(call, address), _ -> debugInfo().nearestLine(call, inFile(address)));
  }

  private static @Nullable String nameOf(FunctionScope call, @Nullable String symbol) {
    return call.isNameDamaged() && !call.isInlined() ? symbol : MangledNames.plainName(call.name());
  }

  /** Where a function's own code begins: after its prologue, if the line table marks that. */
  long bodyStart(FunctionScope function) {
    if (function.isInlined()) {
      return global(function.entry());
    }
    return bodyStarts.computeIfAbsent(
        function,
        _ ->
            global(
                function.ranges().stream()
                    .flatMap(range -> debugInfo().rowsIn(range).stream())
                    .filter(LineRow::prologueEnd)
                    .map(LineRow::start)
                    .findFirst()
                    .orElse(function.entry())));
  }

  /** As {@link #bodyStart(FunctionScope)}, for the real function with this entry. */
  long bodyStart(long entry) {
    List<FunctionScope> calls = debugInfo().scopesAt(entry - bias);
    return calls.isEmpty() ? entry : bodyStart(calls.getLast());
  }

  /** Whether a source file is one of the toolchain's. */
  public boolean isHeader(String file) {
    return headers.computeIfAbsent(file, ToolchainHeaders::contains);
  }
}
