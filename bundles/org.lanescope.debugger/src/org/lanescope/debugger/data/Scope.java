package org.lanescope.debugger.data;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.dwarf.FunctionScope;
import org.lanescope.codeobject.dwarf.Placement;
import org.lanescope.codeobject.dwarf.Variable;
import org.lanescope.codeobject.dwarf.Visibility;
import org.lanescope.codeobject.location.Expression;
import org.lanescope.codeobject.location.Location;
import org.lanescope.codeobject.types.Type;
import org.lanescope.debugger.code.CodeModule;

/**
 * What source can name in one frame at one address. There is one object for each, which all waves
 * share, so scopes are compared by identity.
 */
public final class Scope {
  private final @Nullable CodeModule module;
  private final @Nullable FunctionScope function;
  private final @Nullable Visibility visibility;
  private final long fileAddress;
  private final @Nullable Expression frameBase;
  private final List<Variable> externArrays;
  private final Function<String, Optional<Variable>> orphans;
  private final Doubts doubts;
  private final Map<Variable, Home> homes = new HashMap<>();

  Scope(
      @Nullable CodeModule module,
      @Nullable FunctionScope function,
      long address,
      List<Variable> externArrays,
      Function<String, Optional<Variable>> orphans,
      Doubts doubts) {
    this.orphans = orphans;
    this.externArrays = externArrays;
    this.doubts = doubts;
    this.module = module;
    this.function = function;
    if (module == null) {
      fileAddress = address;
      visibility = null;
    } else {
      fileAddress = module.inFile(address);
      visibility =
          function == null
              ? module.debugInfo().visibleEverywhere()
              : module.debugInfo().visibleIn(function, fileAddress);
    }
    frameBase = visibility == null ? null : visibility.frameBase().orElse(null);
  }

  public List<Variable> parameters() {
    return visibility == null ? List.of() : visibility.parameters();
  }

  /** Those of the innermost block first, with statics and captures, and without any hidden one. */
  public List<Variable> locals() {
    List<Variable> locals = new ArrayList<>(visibility == null ? List.of() : visibility.locals());
    for (Variable array : externArrays) {
      if (named(array.name(), locals).isEmpty() && named(array.name(), parameters()).isEmpty()) {
        locals.add(array);
      }
    }
    return List.copyOf(locals);
  }

  /** The variable, constant or enumerator that a plain or qualified name means here. */
  public Optional<Variable> variable(String name) {
    return named(name, locals())
        .or(() -> named(name, parameters()))
        .or(() -> orphans.apply(name))
        .or(() -> Optional.ofNullable(visibility).flatMap(visible -> visible.variable(name)));
  }

  /** The type that a plain or qualified name means here, if the program's code uses it. */
  public Optional<Type> type(String name) {
    return Optional.ofNullable(visibility).flatMap(visible -> visible.type(name));
  }

  /** Whole sentences on why variables may be missing. */
  public Optional<String> shortfall() {
    if (module == null || visibility == null) {
      return Optional.of(
          "The code object of this frame is not known, so neither are its variables.");
    }
    if (function == null) {
      return module
          .debugInfo()
          .unavailableReason()
          .or(() -> Optional.of("This function has no debug information."));
    }
    return visibility
        .damage()
        .map(damage -> "The debug information of this function is damaged: " + damage + ".");
  }

  boolean hasExternArrays() {
    return !externArrays.isEmpty();
  }

  Home homeOf(Variable variable) {
    return homes.computeIfAbsent(variable, this::findHome);
  }

  private Home findHome(Variable variable) {
    if (externArrays.contains(variable)) {
      return Home.Lds.DYNAMIC;
    }
    Placement placement = variable.placementAt(fileAddress);
    Expression expression = placement.expression();
    boolean isStatic = variable.kind() == Variable.Kind.STATIC;
    if (isStatic && (expression.isTaggedAsLds() || expression == Expression.OPTIMISED_OUT)) {
      return Home.Lds.STATIC;
    }
    if (expression.isStatic() && placement.since().isEmpty()) {
      return new Home.Described(managed(expression).orElse(expression), false);
    }
    return doubts
        .about(variable.type(), placement, frameBase)
        .map(reason -> new Home.Described(Expression.of(new Location.Undefined(reason)), false))
        .orElseGet(
            () ->
                new Home.Described(
                    expression, doubts.isOptimised() || placement.since().isPresent()));
  }

  /**
   * The compiler describes the initial value of a {@code __managed__} variable, not the variable.
   */
  private Optional<Expression> managed(Expression expression) {
    return expression
        .fileAddress()
        .flatMap(
            address -> Optional.ofNullable(module).flatMap(code -> code.managedPointer(address)))
        .map(Expression::ofPointerAt);
  }

  private static Optional<Variable> named(String name, List<Variable> variables) {
    return variables.stream().filter(variable -> variable.name().equals(name)).findFirst();
  }

  @Nullable Expression frameBase() {
    return frameBase;
  }
}
