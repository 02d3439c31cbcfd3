package org.lanescope.server.dap;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateArgumentsContext;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.ScopePresentationHint;
import org.eclipse.lsp4j.debug.ScopesResponse;
import org.eclipse.lsp4j.debug.SetExpressionArguments;
import org.eclipse.lsp4j.debug.SetExpressionResponse;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.SetVariableResponse;
import org.eclipse.lsp4j.debug.ValueFormat;
import org.eclipse.lsp4j.debug.VariablePresentationHint;
import org.eclipse.lsp4j.debug.VariablePresentationHintAttributes;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesArgumentsFilter;
import org.eclipse.lsp4j.debug.VariablesResponse;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Variable;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.expression.Evaluator;
import org.lanescope.debugger.expression.Format;
import org.lanescope.debugger.expression.Variables;

/** Shows a frame's variables and registers as trees, and evaluates expressions. */
final class DapVariables {
  private static final Pattern ELEMENT = Pattern.compile("\\[\\d+]");

  private final Debugger debugger;
  private final Handles<Container> containers = new Handles<>("variable");
  private final DapRegisters registers;

  /** What a client can open. */
  sealed interface Container permits Frame, Parent, DapRegisters.Group {}

  private record Frame(Focus focus) implements Container {}

  private record Parent(@Nullable Focus focus, String expression, boolean isArray)
      implements Container {}

  DapVariables(Debugger debugger) {
    this.debugger = debugger;
    this.registers = new DapRegisters(debugger, containers);
  }

  void forget() {
    containers.clear();
  }

  ScopesResponse scopes(Focus focus) {
    List<Scope> scopes = new ArrayList<>(registers.scopes(focus));
    if (!at(focus, null).ofFrame().isEmpty()) {
      Scope locals = new Scope();
      locals.setName("Locals");
      locals.setPresentationHint(ScopePresentationHint.LOCALS);
      locals.setVariablesReference(containers.of(new Frame(focus)));
      scopes.addFirst(locals);
    }
    ScopesResponse response = new ScopesResponse();
    response.setScopes(scopes.toArray(Scope[]::new));
    return response;
  }

  VariablesResponse variables(VariablesArguments arguments) {
    ValueFormat format = arguments.getFormat();
    Stream<org.eclipse.lsp4j.debug.Variable> variables =
        switch (containers.get(arguments.getVariablesReference())) {
          case DapRegisters.Group group -> registers.variables(group, formatOf(format));
          case Frame(Focus focus) ->
              at(focus, format).ofFrame().stream().map(each -> toDap(focus, each));
          case Parent parent ->
              page(parent, arguments).stream().map(each -> toDap(parent.focus(), each));
        };
    VariablesResponse response = new VariablesResponse();
    response.setVariables(variables.toArray(org.eclipse.lsp4j.debug.Variable[]::new));
    return response;
  }

  private List<Variable> page(Parent parent, VariablesArguments arguments) {
    VariablesArgumentsFilter filter = arguments.getFilter();
    if (filter != null && parent.isArray() != (filter == VariablesArgumentsFilter.INDEXED)) {
      return List.of();
    }
    int count = Objects.requireNonNullElse(arguments.getCount(), 0);
    return at(parent.focus(), arguments.getFormat())
        .children(
            parent.expression(),
            Objects.requireNonNullElse(arguments.getStart(), 0),
            count == 0 ? Variables.MAX_PAGE : count);
  }

  private org.eclipse.lsp4j.debug.Variable toDap(@Nullable Focus focus, Variable variable) {
    var shown = new org.eclipse.lsp4j.debug.Variable();
    shown.setName(variable.name());
    shown.setValue(text(variable));
    shown.setType(variable.type());
    shown.setEvaluateName(variable.expression());
    shown.setVariablesReference(reference(focus, variable));
    shown.setIndexedVariables(elements(variable));
    shown.setMemoryReference(memory(variable));
    if (!variable.editable()) {
      VariablePresentationHint hint = new VariablePresentationHint();
      hint.setAttributes(new String[] {VariablePresentationHintAttributes.READ_ONLY});
      shown.setPresentationHint(hint);
    }
    return shown;
  }

  private static String text(Variable variable) {
    return variable.text().describe(known -> known);
  }

  private int reference(@Nullable Focus focus, Variable variable) {
    return variable.children() == 0
        ? 0
        : containers.of(new Parent(focus, variable.expression(), elements(variable) != null));
  }

  private static @Nullable Integer elements(Variable variable) {
    return variable.shape() == Variable.Shape.ARRAY ? variable.children() : null;
  }

  private static @Nullable String memory(Variable variable) {
    Address address = variable.pointsTo() != null ? variable.pointsTo() : variable.address();
    return address == null ? null : address.toString();
  }

  /** A hover never assigns. */
  EvaluateResponse evaluate(@Nullable Focus focus, EvaluateArguments arguments) {
    String text = arguments.getExpression();
    Evaluator evaluator = new Evaluator(debugger, focus);
    Format format = formatOf(arguments.getFormat());
    EvaluateResponse response = new EvaluateResponse();
    if (!EvaluateArgumentsContext.HOVER.equals(arguments.getContext()) && Evaluator.assigns(text)) {
      response.setResult(evaluator.show(text, format));
      return response;
    }
    Variable variable = Variables.brief(evaluator, format).inspect(text);
    response.setResult(evaluator.show(text, format));
    response.setType(variable.type());
    response.setVariablesReference(reference(focus, variable));
    response.setIndexedVariables(elements(variable));
    response.setMemoryReference(memory(variable));
    return response;
  }

  SetVariableResponse set(SetVariableArguments arguments) {
    String name = arguments.getName();
    ValueFormat format = arguments.getFormat();
    String value = arguments.getValue();
    SetVariableResponse response = new SetVariableResponse();
    response.setValue(
        switch (containers.get(arguments.getVariablesReference())) {
          case DapRegisters.Group group -> registers.set(group, name, value, formatOf(format));
          case Frame(Focus focus) -> text(at(focus, format).assign(name, value));
          case Parent parent -> text(at(parent.focus(), format).assign(child(parent, name), value));
        });
    return response;
  }

  /** The expression and the frame of a row that the client was shown. */
  DapBreakpoints.Datum datum(int container, String name) {
    return switch (containers.get(container)) {
      case DapRegisters.Group _ -> throw new LanescopeException("A register cannot be watched.");
      case Frame(Focus focus) -> new DapBreakpoints.Datum(name, focus);
      case Parent parent -> new DapBreakpoints.Datum(child(parent, name), parent.focus());
    };
  }

  private String child(Parent parent, String name) {
    if (parent.isArray() && ELEMENT.matcher(name).matches()) {
      return "(" + parent.expression() + ")" + name;
    }
    return at(parent.focus(), null).children(parent.expression(), 0, Variables.MAX_PAGE).stream()
        .filter(child -> child.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new LanescopeException("There is no \"" + name + "\" here."))
        .expression();
  }

  SetExpressionResponse set(@Nullable Focus focus, SetExpressionArguments arguments) {
    Variable variable =
        at(focus, arguments.getFormat()).assign(arguments.getExpression(), arguments.getValue());
    SetExpressionResponse response = new SetExpressionResponse();
    response.setValue(text(variable));
    response.setType(variable.type());
    response.setVariablesReference(reference(focus, variable));
    return response;
  }

  private Variables at(@Nullable Focus focus, @Nullable ValueFormat format) {
    return Variables.brief(new Evaluator(debugger, focus), formatOf(format));
  }

  private static Format formatOf(@Nullable ValueFormat format) {
    return format != null && Boolean.TRUE.equals(format.getHex()) ? Format.HEX : Format.NATURAL;
  }
}
