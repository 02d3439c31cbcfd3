package org.lanescope.debugger.code;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.dwarf.AddressRange;
import org.lanescope.codeobject.dwarf.FunctionScope;
import org.lanescope.codeobject.elf.Symbol;
import org.lanescope.core.Address;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.CrashLog;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.Disassembler;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ListedInstruction;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.Register;
import org.lanescope.core.SourceLine;
import org.lanescope.core.Target;

/**
 * Answers questions about addresses in all the code objects of a target, and remembers the answers.
 */
public final class LoadedCode {
  /** The most code that one request may disassemble. */
  public static final int MAX_LISTING_BYTES = 1 << 20;

  private static final int MAX_FUNCTION_BYTES = 64 << 20;

  private final Target target;
  private final Disassembler.Provider disassemblers;
  private final Map<Long, CodeModule> modules = new LinkedHashMap<>();
  private final Map<Long, Place> places = new HashMap<>();
  private final Map<ScopeAt, CodeLocation> locations = new HashMap<>();
  private final Map<Long, Optional<Listing>> listingsByFunction = new HashMap<>();
  private final Map<Long, Optional<Listing>> listingsByAddress = new HashMap<>();
  private final Set<String> told = new HashSet<>();
  private final Excerpts excerpts;

  private record ScopeAt(long pc, int index) {}

  public LoadedCode(Target target, Disassembler.Provider disassemblers) {
    this.target = target;
    this.disassemblers = disassemblers;
    this.excerpts = new Excerpts(target instanceof CrashLog log ? log.excerpts() : List.of());
  }

  /** Catches up with the target, and returns what the user should know of the new code. */
  public List<String> update() {
    List<LoadedCodeObject> loaded = target.codeObjects();
    modules
        .keySet()
        .retainAll(loaded.stream().map(LoadedCodeObject::id).collect(Collectors.toSet()));
    List<String> notices = new ArrayList<>();
    for (LoadedCodeObject each : loaded) {
      if (!modules.containsKey(each.id())) {
        CodeModule module = new CodeModule(each);
        modules.put(each.id(), module);
        if (!module.object().kernels().isEmpty()) {
          module.debugInfo().unavailableReason().filter(told::add).ifPresent(notices::add);
        }
      }
    }
    places.clear();
    locations.clear();
    forgetListings();
    return notices;
  }

  /** Takes note that the user changed memory, which may be code. */
  public void written(Address start, int length) {
    if (moduleAt(start.offset()).or(() -> moduleAt(start.offset() + length - 1)).isPresent()) {
      forgetListings();
    }
  }

  public boolean isEmpty() {
    return modules.isEmpty();
  }

  Collection<CodeModule> modules() {
    return modules.values();
  }

  public Place placeAt(long address) {
    return places.computeIfAbsent(
        address,
        _ ->
            moduleAt(address)
                .map(module -> module.placeAt(address))
                .orElseGet(() -> excerpts.placeAt(address)));
  }

  /** The position in the scope of this index, which all waves at the pc share. */
  public CodeLocation locate(long pc, int scope) {
    return locations.computeIfAbsent(
        new ScopeAt(pc, scope), _ -> locate(placeAt(pc).scopes().get(scope), pc, pc));
  }

  /** A frame's position: the line of one of the scopes at an address, or else the nearest. */
  public CodeLocation locate(Place.Scope scope, long position, long shownAddress) {
    FunctionScope call = scope.call();
    SourceLine nearest =
        scope.line() != null || call == null
            ? null
            : moduleAt(position).flatMap(module -> module.nearestLine(call, position)).orElse(null);
    return new CodeLocation(
        shownAddress, scope.function(), nearest == null ? scope.line() : nearest, nearest != null);
  }

  /** A code object and the addresses that it takes up. */
  public record Extent(LoadedCodeObject loaded, AddressRange range) {}

  public Optional<Extent> moduleOf(long address) {
    return moduleAt(address).map(CodeModule::extent);
  }

  /** The addresses of the function symbol that holds an address. */
  public Optional<AddressRange> functionAt(long address) {
    return symbolAt(address)
        .map(symbol -> new AddressRange(symbol.address(), symbol.address() + symbol.size()));
  }

  /** Where the function that holds an address starts, by its symbol or by a log's offsets. */
  public OptionalLong functionStartAt(long address) {
    return symbolAt(address)
        .map(Symbol::address)
        .or(() -> excerpts.functionStartAt(address))
        .stream()
        .mapToLong(Long::longValue)
        .findFirst();
  }

  /** Whether the address is in a kernel itself, which nothing calls. */
  public boolean isInKernel(long address) {
    return moduleAt(address).flatMap(module -> module.kernelAt(address)).isPresent();
  }

  /** The instruction that starts exactly here. */
  public Optional<DecodedInstruction> instructionAt(long address) {
    return listingAt(address).flatMap(listing -> listing.at(address));
  }

  /** If the compiler has all lanes on here for a spill, the register that holds the real EXEC. */
  public Optional<Register> savedExecAt(long address) {
    return listingAt(address).flatMap(listing -> listing.savedExecAt(address));
  }

  /** The instructions of functions that start in a range, by address. */
  public List<ListedInstruction> disassemble(long start, long end) {
    if (Long.compareUnsigned(end - start, MAX_LISTING_BYTES) > 0) {
      throw new LanescopeException(
          "At most 1 MiB of code can be disassembled at once, from a lower address to a higher."
              + " Give a shorter range.");
    }
    Map<Long, ListedInstruction> listed = new TreeMap<>();
    excerpts.between(start, end).forEach(printed -> listed.put(printed.address(), printed));
    modules.values().stream()
        .flatMap(module -> module.functions().stream())
        .filter(
            function -> function.address() < end && start < function.address() + function.size())
        .flatMap(
            function ->
                listingAt(function.address()).stream()
                    .flatMap(listing -> list(function, listing, start, end)))
        .forEach(decoded -> listed.put(decoded.address(), decoded));
    return List.copyOf(listed.values());
  }

  private Stream<ListedInstruction> list(Symbol function, Listing listing, long start, long end) {
    String name = placeAt(function.address()).scopes().getLast().function();
    return listing.between(start, end).stream()
        .map(
            instruction -> {
              Place place = placeAt(instruction.address());
              int shown =
                  place.firstUserScope() < place.scopes().size() ? place.firstUserScope() : 0;
              return new ListedInstruction(
                  instruction.address(),
                  listing.bytesOf(instruction),
                  instruction.text(),
                  name,
                  instruction.address() - function.address(),
                  place.scopes().get(shown).line());
            });
  }

  public Optional<CodeModule> moduleAt(long address) {
    for (CodeModule module : modules.values()) {
      if (module.contains(address)) {
        return Optional.of(module);
      }
    }
    return Optional.empty();
  }

  private Optional<Symbol> symbolAt(long address) {
    return moduleAt(address).flatMap(module -> module.functionAt(address));
  }

  /** The decoded function that holds an address. */
  public Optional<Listing> listingAt(long address) {
    return listingsByAddress.computeIfAbsent(
        address,
        _ ->
            symbolAt(address)
                .flatMap(
                    function ->
                        listingsByFunction.computeIfAbsent(
                            function.address(), _ -> decode(function))));
  }

  private Optional<Listing> decode(Symbol function) {
    CodeObject object = moduleAt(function.address()).orElseThrow().object();

    byte[] bytes =
        target
            .readMemory(
                null,
                Address.global(function.address()),
                (int) Math.min(function.size(), MAX_FUNCTION_BYTES))
            .bytes();
    return disassemblers
        .of(object.architecture(), object.waveSize())
        .map(disassembler -> new Listing(disassembler, function.address(), bytes));
  }

  private void forgetListings() {
    listingsByFunction.clear();
    listingsByAddress.clear();
  }
}
