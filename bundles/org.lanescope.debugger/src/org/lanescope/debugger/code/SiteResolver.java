package org.lanescope.debugger.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.codeobject.dwarf.FunctionScope;
import org.lanescope.codeobject.dwarf.QualifiedName;
import org.lanescope.codeobject.elf.Symbol;
import org.lanescope.core.Address;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.SourceLine;

/** Finds the addresses of a breakpoint's site. */
public final class SiteResolver {
  private final LoadedCode code;

  public SiteResolver(LoadedCode code) {
    this.code = code;
  }

  public Resolution resolve(BreakpointSite site) {
    return switch (site) {
      case BreakpointSite.AtLine(SourceLine line) -> line(line);
      case BreakpointSite.AtFunction(String name) -> function(name);
      case BreakpointSite.AtAddress(long address) -> address(address);
      case BreakpointSite.AtKernelEntry _ -> kernelEntries();
      case BreakpointSite.AtFinding _ -> Resolution.pending("A check has no place in the code.");
      case BreakpointSite.AtMemory _ ->
          Resolution.pending("A watchpoint has no place in the code.");
    };
  }

  private Resolution line(SourceLine wanted) {
    List<String> files =
        SourceMatcher.best(
            wanted.file(),
            code.modules().stream()
                .flatMap(module -> module.debugInfo().files().stream())
                .distinct()
                .toList());
    if (files.isEmpty()) {
      return Resolution.pending(
          code.modules().stream()
              .flatMap(module -> module.debugInfo().unavailableReason().stream())
              .findFirst()
              .orElse("No GPU code that is loaded comes from " + wanted.file() + "."));
    }
    List<LineIndex> indexes =
        code.modules().stream().flatMap(module -> files.stream().map(module::lineIndex)).toList();
    List<Resolution.Site> exact = sitesOf(indexes, wanted.line());
    if (!exact.isEmpty()) {
      return found(exact.stream(), null);
    }
    OptionalInt next =
        indexes.stream()
            .flatMapToInt(index -> index.nextInSameFunction(wanted.line()).stream())
            .min();
    String noCode = "Line " + wanted.line() + " of " + wanted.fileName() + " has no GPU code";
    return next.isPresent()
        ? found(
            sitesOf(indexes, next.getAsInt()).stream(),
            noCode + ", so the breakpoint is at line " + next.getAsInt() + ".")
        : Resolution.pending(
            noCode
                + ". Choose a line in a kernel or a device function; host code is not debugged.");
  }

  private List<Resolution.Site> sitesOf(List<LineIndex> indexes, int line) {
    return indexes.stream()
        .flatMap(index -> index.at(line).stream())
        .map(start -> sourceSite(start.address(), start.inlinedFrames()))
        .toList();
  }

  private Resolution function(String name) {
    QualifiedName spelling = QualifiedName.parse(name);
    List<Resolution.Site> sites = new ArrayList<>();
    for (CodeModule module : code.modules()) {
      for (FunctionScope scope : module.debugInfo().scopesNamed(name)) {
        long address = module.bodyStart(scope);
        List<FunctionScope> calls =
            module.placeAt(address).scopes().stream()
                .map(Place.Scope::call)
                .filter(Objects::nonNull)
                .toList();
        sites.add(sourceSite(address, Math.max(0, calls.indexOf(scope))));
      }
      for (Symbol symbol : module.functionsWith(spelling.stem())) {
        if (symbol.name().equals(name)
            || QualifiedName.parse(MangledNames.plainName(symbol.name())).matches(spelling)) {
          sites.add(bodyOf(module, symbol.address()));
        }
      }
    }
    return sites.isEmpty()
        ? Resolution.pending(
            "No GPU code that is loaded has a function named "
                + name
                + "; host functions are not debugged.")
        : found(sites.stream(), null);
  }

  private Resolution kernelEntries() {
    return found(
        code.modules().stream()
            .flatMap(
                module ->
                    module.object().kernels().stream()
                        .map(
                            kernel ->
                                bodyOf(
                                    module,
                                    module.global(kernel.descriptor().firstInstruction())))),
        null);
  }

  private Resolution address(long address) {
    return code.instructionAt(address).isPresent()
        ? new Resolution(List.of(site(address, 0)), null)
        : Resolution.pending(
            "No instruction of the loaded GPU code starts at " + Address.global(address) + ".");
  }

  private Resolution.Site bodyOf(CodeModule module, long entry) {
    long address = module.bodyStart(entry);
    return sourceSite(address, module.placeAt(address).scopes().size() - 1);
  }

  /** In a spill EXEC is not the program's, so a breakpoint on source moves past it. */
  private Resolution.Site sourceSite(long start, int hiddenFrames) {
    long address = start;
    while (code.savedExecAt(address).isPresent()) {
      address = code.instructionAt(address).orElseThrow().nextAddress();
    }
    return site(address, hiddenFrames);
  }

  private Resolution.Site site(long address, int hiddenFrames) {
    List<Place.Scope> scopes = code.placeAt(address).scopes();
    Place.Scope shown = scopes.get(Math.min(hiddenFrames, scopes.size() - 1));
    return new Resolution.Site(
        new CodeLocation(address, shown.function(), shown.line()), hiddenFrames);
  }

  private static Resolution found(Stream<Resolution.Site> sites, @Nullable String remark) {
    Map<Long, Resolution.Site> byAddress = new TreeMap<>();
    sites.forEach(site -> byAddress.putIfAbsent(site.location().address(), site));
    return new Resolution(List.copyOf(byAddress.values()), remark);
  }
}
