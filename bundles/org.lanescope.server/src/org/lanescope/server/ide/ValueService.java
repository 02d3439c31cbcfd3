package org.lanescope.server.ide;

import java.util.List;
import org.lanescope.console.Console;
import org.lanescope.console.ConsoleHost;
import org.lanescope.console.Sources;
import org.lanescope.core.Completions;
import org.lanescope.core.Focus;
import org.lanescope.core.LaneTable;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Reading;
import org.lanescope.core.Variable;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.expression.Evaluator;
import org.lanescope.debugger.expression.Format;
import org.lanescope.debugger.expression.Value;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.ValueRequests;

/** Answers the {@link ValueRequests}, and hosts the IDE's console. */
final class ValueService implements ConsoleHost {
  private final Debugger debugger;
  private final EventRelay relay;
  private final Console console;

  ValueService(Debugger debugger, EventRelay relay) {
    this.debugger = debugger;
    this.relay = relay;
    this.console = new Console(debugger, this, new Sources(List.of()));
  }

  Engine.Evaluated evaluate(Engine.Evaluation evaluation) {
    Value value = new Evaluator(debugger, evaluation.focus()).evaluate(evaluation.expression());
    if (Evaluator.assigns(evaluation.expression())) {
      relay.edited();
    }
    return new Engine.Evaluated(Format.NATURAL.show(value), value.bits(), value.space());
  }

  List<Variable> variables(ValueRequests.FrameQuery query) {
    return List.of();
  }

  Variable inspect(ValueRequests.ValueQuery query) {
    String text = query.expression();
    Value value = new Evaluator(debugger.inspector(), query.focus()).evaluate(text);
    return new Variable(
        text,
        Variable.Kind.RESULT,
        text,
        "",
        Reading.of(Format.NATURAL.show(value)),
        Variable.Shape.NUMBER,
        0,
        null,
        value.type().bytes(),
        value.space() == null ? null : value.asAddress(),
        value.bits(),
        false);
  }

  List<Variable> children(ValueRequests.ChildQuery query) {
    return List.of();
  }

  Variable assign(ValueRequests.Assignment assignment) {
    ValueRequests.ValueQuery place = assignment.place();
    evaluate(new Engine.Evaluation(place.focus(), place.expression() + " = " + assignment.value()));
    return inspect(place);
  }

  LaneTable acrossLanes(ValueRequests.LaneQuery query) {
    throw new UnsupportedOperationException();
  }

  ValueRequests.CommandOutput command(ValueRequests.CommandLine line) {
    Focus focus = line.focus();
    if (focus != null) {
      console.focusOn(focus);
    }
    String text = console.execute(line.line()).text();
    return new ValueRequests.CommandOutput(text, console.focus().orElse(null));
  }

  Completions complete(ValueRequests.CommandLine line) {
    return new Completions(
        0, console.commandNames().stream().filter(name -> name.startsWith(line.line())).toList());
  }

  @Override
  public void startProgram(List<String> arguments) {
    throw new LanescopeException("Launch the program again from the Run menu.");
  }

  @Override
  public void awaitStop() {
    // The engine's loop runs the program, and the IDE hears of the stop by an event.
  }

  @Override
  public void quit() {
    debugger.leave();
  }
}
