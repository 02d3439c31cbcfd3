package org.lanescope.server.dap;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.ScopePresentationHint;
import org.eclipse.lsp4j.debug.ScopesResponse;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.SetVariableResponse;
import org.eclipse.lsp4j.debug.ValueFormat;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesResponse;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Register;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.Inspector;
import org.lanescope.debugger.expression.Evaluator;
import org.lanescope.debugger.expression.Format;
import org.lanescope.debugger.expression.Value;

/**
 * Shows registers as variables. A vector register shows the focused lane, and opens to all lanes.
 */
final class DapRegisters {
  private final Debugger debugger;
  private final Handles<Container> containers = new Handles<>("variable");

  private sealed interface Container {
    record Registers(WaveLane lane, boolean vector) implements Container {}

    record Lanes(WaveId wave, Register register) implements Container {}
  }

  /** One value that can be shown and set. */
  private record Cell(String name, WaveLane lane, Register register) {}

  DapRegisters(Debugger debugger) {
    this.debugger = debugger;
  }

  void forget() {
    containers.clear();
  }

  ScopesResponse scopes(Focus focus) {
    ScopesResponse response = new ScopesResponse();
    response.setScopes(
        new Scope[] {
          scope(
              "Vector registers (lane " + focus.lane() + ")",
              new Container.Registers(focus.waveLane(), true)),
          scope("Scalar registers", new Container.Registers(focus.waveLane(), false))
        });
    return response;
  }

  private Scope scope(String name, Container container) {
    Scope scope = new Scope();
    scope.setName(name);
    scope.setPresentationHint(ScopePresentationHint.REGISTERS);
    scope.setVariablesReference(containers.of(container));
    return scope;
  }

  VariablesResponse variables(VariablesArguments arguments) {
    Container container = containers.get(arguments.getVariablesReference());
    VariablesResponse response = new VariablesResponse();
    response.setVariables(
        cells(container).stream()
            .map(
                cell -> {
                  Variable variable = new Variable();
                  variable.setName(cell.name());
                  variable.setValue(show(cell, arguments.getFormat()));
                  if (container instanceof Container.Registers) {
                    variable.setEvaluateName("$" + cell.register());
                    variable.setVariablesReference(
                        cell.register().isVector()
                            ? containers.of(
                                new Container.Lanes(cell.lane().wave(), cell.register()))
                            : 0);
                  }
                  return variable;
                })
            .toArray(Variable[]::new));
    return response;
  }

  SetVariableResponse set(SetVariableArguments arguments) {
    Cell cell =
        cells(containers.get(arguments.getVariablesReference())).stream()
            .filter(each -> each.name().equals(arguments.getName()))
            .findFirst()
            .orElseThrow(
                () -> new LanescopeException("There is no \"" + arguments.getName() + "\" here."));
    new Evaluator(debugger, new Focus(cell.lane().wave(), cell.lane().lane(), 0))
        .evaluate("$" + cell.register() + " = " + arguments.getValue());
    SetVariableResponse response = new SetVariableResponse();
    response.setValue(show(cell, arguments.getFormat()));
    return response;
  }

  static Format formatOf(@Nullable ValueFormat format) {
    return format != null && Boolean.TRUE.equals(format.getHex()) ? Format.HEX : Format.NATURAL;
  }

  private List<Cell> cells(Container container) {
    Inspector inspector = debugger.inspector();
    return switch (container) {
      case Container.Registers(WaveLane lane, boolean vector) ->
          inspector.target().registers(lane.wave()).stream()
              .filter(register -> register.isVector() == vector)
              .map(register -> new Cell(register.name(), lane, register))
              .toList();
      case Container.Lanes(WaveId wave, Register register) ->
          IntStream.range(0, inspector.wave(wave).size())
              .mapToObj(lane -> new Cell("[" + lane + "]", new WaveLane(wave, lane), register))
              .toList();
    };
  }

  private String show(Cell cell, @Nullable ValueFormat format) {
    Inspector inspector = debugger.inspector();
    int waveSize = inspector.wave(cell.lane()).size();
    return inspector
        .read(cell.lane(), cell.register())
        .describe(bits -> formatOf(format).show(Value.ofRegister(cell.register(), waveSize, bits)));
  }
}
