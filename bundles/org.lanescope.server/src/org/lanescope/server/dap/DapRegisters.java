package org.lanescope.server.dap;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.ScopePresentationHint;
import org.eclipse.lsp4j.debug.Variable;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Register;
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
  private final Handles<DapVariables.Container> containers;

  /** Registers that open together. */
  sealed interface Group extends DapVariables.Container {
    record Registers(Focus focus, boolean vector) implements Group {}

    record Lanes(Focus focus, Register register) implements Group {}
  }

  /** One value that can be shown and set. */
  private record Cell(String name, Focus focus, Register register) {}

  DapRegisters(Debugger debugger, Handles<DapVariables.Container> containers) {
    this.debugger = debugger;
    this.containers = containers;
  }

  List<Scope> scopes(Focus focus) {
    return List.of(
        scope("Vector registers (lane " + focus.lane() + ")", new Group.Registers(focus, true)),
        scope("Scalar registers", new Group.Registers(focus, false)));
  }

  private Scope scope(String name, Group container) {
    Scope scope = new Scope();
    scope.setName(name);
    scope.setPresentationHint(ScopePresentationHint.REGISTERS);
    scope.setVariablesReference(containers.of(container));
    return scope;
  }

  Stream<Variable> variables(Group group, Format format) {
    return cells(group).stream().map(cell -> variable(group, cell, format));
  }

  private Variable variable(Group group, Cell cell, Format format) {
    Variable variable = new Variable();
    variable.setName(cell.name());
    variable.setValue(show(cell, format));
    if (group instanceof Group.Registers) {
      variable.setEvaluateName("$" + cell.register());
      variable.setVariablesReference(
          cell.register().isVector()
              ? containers.of(new Group.Lanes(cell.focus(), cell.register()))
              : 0);
    }
    return variable;
  }

  /** Returns the new value as it is shown. */
  String set(Group group, String name, String value, Format format) {
    Cell cell =
        cells(group).stream()
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow(() -> new LanescopeException("There is no \"" + name + "\" here."));
    new Evaluator(debugger, cell.focus()).evaluate("$" + cell.register() + " = " + value);
    return show(cell, format);
  }

  private List<Cell> cells(Group container) {
    Inspector inspector = debugger.inspector();
    return switch (container) {
      case Group.Registers(Focus focus, boolean vector) ->
          inspector.target().registers(focus.wave()).stream()
              .filter(register -> register.isVector() == vector)
              .map(register -> new Cell(register.name(), focus, register))
              .toList();
      case Group.Lanes(Focus focus, Register register) ->
          IntStream.range(0, inspector.wave(focus.wave()).size())
              .mapToObj(lane -> new Cell("[" + lane + "]", focus.withLane(lane), register))
              .toList();
    };
  }

  private String show(Cell cell, Format format) {
    Inspector inspector = debugger.inspector();
    int waveSize = inspector.wave(cell.focus().waveLane()).size();
    return inspector
        .read(cell.focus(), cell.register())
        .describe(bits -> format.show(Value.ofRegister(cell.register(), waveSize, bits)));
  }
}
