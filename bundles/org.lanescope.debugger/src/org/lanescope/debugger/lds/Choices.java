package org.lanescope.debugger.lds;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lanescope.codeobject.Kernel;
import org.lanescope.codeobject.dwarf.FunctionScope;
import org.lanescope.codeobject.dwarf.SharedCandidate;
import org.lanescope.codeobject.elf.Symbol;
import org.lanescope.codeobject.location.Expression;
import org.lanescope.codeobject.types.Struct;
import org.lanescope.codeobject.types.Type;
import org.lanescope.debugger.code.CodeModule;

/**
 * Narrows down what LLVM may have done with the variables of a code object. It puts a variable in a
 * block of the kernel's own, unless called functions use it on behalf of several kernels. Of those,
 * the one that most kernels reach goes in a common block, with others that no further kernel does.
 */
final class Choices {
  private final CodeModule module;
  private final CallGraph calls;
  private final List<SharedCandidate> candidates;
  private final Set<Long> kernelEntries;
  private final Set<Long> blindKernels;

  /** For each variable of a function, the kernels that reach it through a real call. */
  private final Map<SharedCandidate, Set<Long>> callers = new HashMap<>();

  Choices(CodeModule module) {
    this.module = module;
    calls = new CallGraph(module.object());
    candidates = module.debugInfo().sharedCandidates();
    kernelEntries =
        module.object().kernels().stream().map(Kernel::entry).collect(Collectors.toSet());
    // Optimised code may use an address for several calls, but then has no dynamic stack.
    Set<Long> suspects = calls.kernelsCallingBlindly();
    blindKernels =
        module.object().kernels().stream()
            .filter(Kernel::usesDynamicStack)
            .map(Kernel::entry)
            .filter(suspects::contains)
            .collect(Collectors.toSet());
    for (SharedCandidate candidate : candidates) {
      callers.put(
          candidate, kernelsOf(users(candidate).filter(user -> !kernelEntries.contains(user))));
    }
  }

  /** The functions with debug information that a kernel is or can call. */
  List<FunctionScope> functionsOf(Kernel kernel) {
    return calls.reachedBy(kernel).stream().flatMap(this::functionAt).toList();
  }

  boolean isOptimised(Kernel kernel) {
    return functionsOf(kernel).stream().anyMatch(FunctionScope::isOptimised);
  }

  /** Whether code that the kernel runs can name the variable. */
  boolean canUse(Kernel kernel, SharedCandidate candidate) {
    return candidate.isGlobal() || kernelsOf(users(candidate)).contains(kernel.entry());
  }

  /** Knowing that the kernel uses no variable from outside functions leaves fewer choices. */
  Map<SharedCandidate, Choice> of(Kernel kernel, boolean mayUseGlobals) {
    List<FunctionScope> functions = functionsOf(kernel);
    boolean optimised = isOptimised(kernel);
    boolean othersCallBlindly = blindKernels.stream().anyMatch(other -> other != kernel.entry());
    boolean sharesFunctions =
        functions.stream()
            .filter(this::isUsersOwn)
            .anyMatch(function -> isCommon(function, othersCallBlindly));
    boolean hasCommonBlock =
        sharesFunctions
            || candidates.stream()
                .anyMatch(each -> isCalledForOthersToo(each, kernel, othersCallBlindly));
    int globalReach = mayUseGlobals ? kernelEntries.size() : reachOfOtherFunctions(kernel);
    Map<SharedCandidate, Choice> choices = new LinkedHashMap<>();
    for (SharedCandidate candidate : candidates) {
      boolean inCommon =
          candidate.isGlobal()
              ? sharesFunctions
              : isCalledForOthersToo(candidate, kernel, othersCallBlindly)
                  || (hasCommonBlock && callersOf(candidate).size() > 1);
      boolean inOwn = canUse(kernel, candidate) && !mustBeCommon(candidate, kernel, globalReach);
      if ((inOwn || inCommon) && (mayUseGlobals || !candidate.isGlobal())) {
        choices.put(candidate, choice(candidate, choices.size(), optimised, inOwn, inCommon));
      }
    }
    return choices;
  }

  private boolean isCalledForOthersToo(SharedCandidate candidate, Kernel kernel, boolean blindly) {
    Set<Long> kernels = callersOf(candidate);
    return kernels.contains(kernel.entry()) && (kernels.size() > 1 || blindly);
  }

  private boolean isCommon(FunctionScope function, boolean blindly) {
    return !kernelEntries.contains(function.entry())
        && (blindly || calls.kernelsReaching(function.entry()).size() > 1);
  }

  private boolean isUsersOwn(FunctionScope function) {
    return function.definition().filter(line -> module.isHeader(line.file())).isEmpty();
  }

  /** How many kernels call any function of the user's that this kernel does not. */
  private int reachOfOtherFunctions(Kernel kernel) {
    return kernelsOf(
            module.object().functions().stream()
                .map(Symbol::address)
                .filter(entry -> !kernelEntries.contains(entry))
                .filter(entry -> !calls.kernelsReaching(entry).contains(kernel.entry()))
                .filter(entry -> functionAt(entry).anyMatch(this::isUsersOwn)))
        .size();
  }

  private Stream<FunctionScope> functionAt(long entry) {
    return module.debugInfo().scopesAt(entry).reversed().stream().limit(1);
  }

  /**
   * It must be if nothing else can be the variable that most kernels reach.
   *
   * @param globalReach the most kernels that can reach a variable from outside functions by a call
   */
  private boolean mustBeCommon(SharedCandidate candidate, Kernel kernel, int globalReach) {
    Set<Long> kernels = callersOf(candidate);
    return kernels.size() > 1
        && kernels.contains(kernel.entry())
        && users(candidate).noneMatch(kernelEntries::contains)
        && blindKernels.isEmpty()
        && candidates.stream()
            .allMatch(
                other ->
                    other.isGlobal()
                        ? globalReach < kernels.size() || kernels.equals(kernelEntries)
                        : callersOf(other).size() < kernels.size()
                            || callersOf(other).equals(kernels));
  }

  private static Choice choice(
      SharedCandidate candidate, int number, boolean optimised, boolean inOwn, boolean inCommon) {
    Type type = candidate.variable().type();
    Expression location = candidate.variable().placementAt(0).expression();
    // Variables of one name in one function follow each other, as their symbols are numbered.
    String symbol = "%s %04d".formatted(candidate.symbol(), number);
    List<Field> pieces = new ArrayList<>();
    boolean mayBeSplit =
        optimised
            && candidate.evidence() != SharedCandidate.Evidence.IN_LDS
            && (type.underlying() instanceof Struct || type.underlying() instanceof Type.Array);
    if (mayBeSplit || location.hasPieces()) {
      for (long size : Shapes.pieces(type)) {
        pieces.add(new Field(symbol + "." + pieces.size(), size, 1, Math.max(1, size)));
      }
    }
    Field whole = new Field(symbol, type.size(), candidate.alignment(), Shapes.alignment(type));
    return new Choice(
        whole,
        !candidate.isOrphan(),
        candidate.evidence() != SharedCandidate.Evidence.NOT_WHOLE,
        mayBeSplit,
        pieces,
        inOwn,
        inCommon,
        location.ldsOffset());
  }

  private Set<Long> callersOf(SharedCandidate candidate) {
    return callers.getOrDefault(candidate, Set.of());
  }

  private static Stream<Long> users(SharedCandidate candidate) {
    return candidate.users().stream().map(FunctionScope::entry);
  }

  private Set<Long> kernelsOf(Stream<Long> functions) {
    return functions
        .flatMap(each -> calls.kernelsReaching(each).stream())
        .collect(Collectors.toSet());
  }
}
