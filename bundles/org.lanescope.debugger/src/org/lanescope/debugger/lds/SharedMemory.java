package org.lanescope.debugger.lds;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.Kernel;
import org.lanescope.codeobject.dwarf.DebugInfo;
import org.lanescope.codeobject.dwarf.FunctionScope;
import org.lanescope.codeobject.dwarf.SharedCandidate;
import org.lanescope.codeobject.dwarf.Variable;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.Reading;
import org.lanescope.core.SharedVariable;
import org.lanescope.core.SourceLine;
import org.lanescope.debugger.code.CodeModule;

/** The {@code __shared__} variables of one code object. Each layout is worked out once. */
public final class SharedMemory {
  private static final Type BYTE = new Type.Base("unsigned char", Type.Encoding.UNSIGNED_CHAR, 1);

  private final CodeModule module;
  private final DebugInfo info;
  private final Map<Long, Map<Boolean, KernelLayout>> layouts = new HashMap<>();
  private final Map<String, List<ExternArray>> externs = new HashMap<>();
  private @Nullable Choices choices;

  /**
   * What a workgroup's LDS was sized for.
   *
   * @param dynamicBytes what the launch added after the kernel's static variables
   */
  public record Launch(Kernel kernel, int dynamicBytes) {}

  public SharedMemory(CodeModule module) {
    this.module = module;
    info = module.debugInfo();
  }

  /** Where a variable is; empty if the kernel has no such variable in LDS. */
  public Optional<Reading<Integer>> offsetOf(Variable variable, Launch launch) {
    return Optional.ofNullable(layoutOf(launch).offsets().get(variable));
  }

  /** Whether an {@code extern __shared__} array is in scope at a line of code at a file address. */
  public boolean hasExternArrays(SourceLine line, long address) {
    return externsAt(line, address).findAny().isPresent();
  }

  /** The {@code extern __shared__} arrays in scope, innermost first, as long as a launch allows. */
  public List<Variable> externArrays(
      FunctionScope function, SourceLine line, long address, int bytes) {
    Function<String, Optional<Type>> types = info.visibleIn(function, address)::type;
    return externsAt(line, address)
        .map(array -> Variable.undescribed(array.name(), typeOf(array, types, bytes)))
        .toList()
        .reversed();
  }

  /**
   * The only {@link SharedCandidate#isOrphan orphan} of a name in a function's text up to a line.
   */
  public Optional<Variable> orphan(String name, FunctionScope function, SourceLine line) {
    int first =
        function
            .definition()
            .filter(start -> start.file().equals(line.file()))
            .map(SourceLine::line)
            .orElse(Integer.MAX_VALUE);
    // Each instance of a template has its own, and they cannot be told apart.
    return info.sharedCandidates().stream()
        .filter(SharedCandidate::isOrphan)
        .map(SharedCandidate::variable)
        .filter(variable -> variable.name().equals(name))
        .filter(
            variable ->
                variable
                    .declaration()
                    .filter(
                        at ->
                            at.file().equals(line.file())
                                && at.line() >= first
                                && at.line() <= line.line())
                    .isPresent())
        .reduce((one, _) -> Variable.undescribed(name, one.type()));
  }

  /** By offset, and last those whose offset is unknown. */
  public List<SharedVariable> variablesOf(Launch launch) {
    List<SharedVariable> variables = new ArrayList<>();
    layoutOf(launch)
        .offsets()
        .forEach(
            (each, offset) -> variables.add(Shapes.describe(each.name(), each.type(), offset)));
    if (launch.dynamicBytes() > 0) {
      variables.addAll(dynamicVariables(launch));
    }
    variables.sort(
        Comparator.comparingInt(each -> each.offset().known().orElse(Integer.MAX_VALUE)));
    return List.copyOf(variables);
  }

  /** All of them begin where the static variables end. */
  private List<SharedVariable> dynamicVariables(Launch launch) {
    Reading<Integer> offset = Reading.of(launch.kernel().groupSegmentSize());
    List<SharedVariable> named =
        choices().functionsOf(launch.kernel()).stream()
            .flatMap(SharedMemory::withInlinedCalls)
            .flatMap(scope -> externArraysIn(scope, launch.dynamicBytes()))
            .map(array -> Shapes.describe(array.name(), array.type(), offset))
            .distinct()
            .toList();
    return named.isEmpty()
        ? List.of(Shapes.describe("(dynamic)", Type.Array.of(BYTE, launch.dynamicBytes()), offset))
        : named;
  }

  private Stream<Variable> externArraysIn(FunctionScope scope, int bytes) {
    long address = scope.entry();
    return scope.definition().filter(line -> !externsIn(line.file(), address).isEmpty()).stream()
        .flatMap(_ -> scope.ranges().stream())
        .flatMap(range -> info.rowsIn(range).stream())
        .filter(row -> info.scopesAt(row.start()).indexOf(scope) == 0)
        .flatMap(row -> row.sourceLine().stream())
        .distinct()
        .filter(line -> hasExternArrays(line, address))
        .flatMap(line -> externArrays(scope, line, address, bytes).stream());
  }

  private static Stream<FunctionScope> withInlinedCalls(FunctionScope function) {
    List<FunctionScope> scopes = new ArrayList<>(List.of(function));
    for (int i = 0; i < scopes.size(); i++) {
      scopes.addAll(scopes.get(i).inlinedCalls());
    }
    return scopes.stream();
  }

  private Stream<ExternArray> externsAt(SourceLine line, long address) {
    return externsIn(line.file(), address).stream().filter(array -> array.isVisibleAt(line.line()));
  }

  private List<ExternArray> externsIn(String file, long address) {
    return externs.computeIfAbsent(
        file,
        _ ->
            info.sourceFile(file, address)
                .filter(_ -> !module.isHeader(file))
                .map(ExternArray::declaredIn)
                .orElse(List.of()));
  }

  /** A type that the program's code does not otherwise use leaves plain bytes. */
  private static Type typeOf(ExternArray array, Function<String, Optional<Type>> types, int bytes) {
    String name = array.elementType().equals("unsigned") ? "unsigned int" : array.elementType();
    Type element = types.apply(name).filter(type -> type.size() > 0).orElse(BYTE);
    return Type.Array.of(element, bytes > 0 ? bytes / element.size() : Type.Array.UNBOUNDED);
  }

  private KernelLayout layoutOf(Launch launch) {
    return layouts
        .computeIfAbsent(launch.kernel().entry(), _ -> new HashMap<>())
        .computeIfAbsent(
            launch.dynamicBytes() > 0,
            dynamic ->
                new KernelLayout(
                    choices(), launch.kernel(), module.object().clangVersion(), dynamic));
  }

  private Choices choices() {
    if (choices == null) {
      choices = new Choices(module);
    }
    return choices;
  }
}
