package org.lanescope.server.ide;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lanescope.console.Console;
import org.lanescope.console.ConsoleHost;
import org.lanescope.console.Sources;
import org.lanescope.core.Address;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.Completions;
import org.lanescope.core.Focus;
import org.lanescope.core.LaneTable;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.Variable;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.expression.Evaluator;
import org.lanescope.debugger.expression.Format;
import org.lanescope.debugger.expression.LaneTables;
import org.lanescope.debugger.expression.Variables;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.ValueRequests;

/** Answers the {@link ValueRequests}, and hosts the IDE's console. */
final class ValueService implements ConsoleHost {
  private final Debugger debugger;
  private final EventRelay relay;
  private final List<Path> sourceDirectories = new ArrayList<>(List.of(Path.of(".")));
  private final Console console;

  ValueService(Debugger debugger, EventRelay relay) {
    this.debugger = debugger;
    this.relay = relay;
    this.console = new Console(debugger, this, new Sources(sourceDirectories));
  }

  /** Lets the console show the lines of this program's source. */
  void findSourcesOf(ProgramLaunch launch) {
    sourceDirectories.addAll(
        0, Sources.directoriesFor(launch.directory(), launch.command().getFirst()));
  }

  /** The bits of what has no number are its address, so that a memory view can open on it. */
  Engine.Evaluated evaluate(Engine.Evaluation evaluation) {
    Evaluator evaluator = new Evaluator(debugger, evaluation.focus());
    String text = evaluation.expression();
    if (Evaluator.assigns(text)) {
      String result = evaluator.show(text, Format.NATURAL);
      relay.edited();
      return new Engine.Evaluated(result, 0, null);
    }
    Variable value = Variables.brief(evaluator, Format.NATURAL).inspect(text);
    Long bits = value.bits();
    if (bits != null && value.pointsTo() == null) {
      return new Engine.Evaluated(value.text().require(text), bits, null);
    }
    Address address = evaluator.address(text);
    return new Engine.Evaluated(
        value.text().describe(known -> known), address.offset(), address.space());
  }

  List<Variable> variables(ValueRequests.FrameQuery query) {
    return variablesAt(query.focus(), query.format()).ofFrame();
  }

  Variable inspect(ValueRequests.ValueQuery query) {
    return variablesAt(query.focus(), query.format()).inspect(query.expression());
  }

  List<Variable> children(ValueRequests.ChildQuery query) {
    ValueRequests.ValueQuery parent = query.parent();
    return variablesAt(parent.focus(), parent.format())
        .children(parent.expression(), query.first(), query.count());
  }

  Variable assign(ValueRequests.Assignment assignment) {
    ValueRequests.ValueQuery place = assignment.place();
    Variable assigned =
        variablesAt(place.focus(), place.format()).assign(place.expression(), assignment.value());
    relay.edited();
    return assigned;
  }

  LaneTable acrossLanes(ValueRequests.LaneQuery query) {
    return new LaneTables(
            debugger.inspector(), query.focus(), query.workgroup(), formatOf(query.format()))
        .of(query.expressions());
  }

  private Variables variablesAt(@Nullable Focus focus, @Nullable Character format) {
    return Variables.brief(new Evaluator(debugger, focus), formatOf(format));
  }

  private static Format formatOf(@Nullable Character letter) {
    return letter == null
        ? Format.NATURAL
        : Format.lettered(letter)
            .orElseThrow(() -> new LanescopeException("There is no format \"" + letter + "\"."));
  }

  ValueRequests.CommandOutput command(ValueRequests.CommandLine line) {
    follow(line.focus());
    List<Breakpoint> before = debugger.breakpoints().all();
    String text;
    try {
      text = console.execute(line.line()).text();
    } finally {
      relay.breakpointsEdited(before, debugger.breakpoints().all());
    }
    if (console.mayHaveEdited(line.line())) {
      relay.edited();
    }
    return new ValueRequests.CommandOutput(text, console.focus().orElse(null));
  }

  Completions complete(ValueRequests.CommandLine line) {
    follow(line.focus());
    return console.complete(line.line());
  }

  private void follow(@Nullable Focus focus) {
    if (focus != null) {
      console.focusOn(focus);
    }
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
