package org.lanescope.console;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.Focus;
import org.lanescope.core.Frame;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Stop;
import org.lanescope.core.Wave;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.Execution;
import org.lanescope.debugger.Inspector;
import org.lanescope.debugger.expression.Evaluator;

/** What the commands share: the debugger, the focus, and how the last run ended. */
final class Session {
  private final Debugger debugger;
  private final Sources sources;
  private final NameDisplay names = new NameDisplay();
  private @Nullable Focus focus;
  private @Nullable Stop stop;
  private @Nullable ProgramExit exit;

  Session(Debugger debugger, Sources sources) {
    this.debugger = debugger;
    this.sources = sources;
  }

  Debugger debugger() {
    return debugger;
  }

  void requireProgram() {
    if (!debugger.isAlive()) {
      throw new LanescopeException("The program is not running. Start it with \"run\".");
    }
  }

  Execution execution() {
    requireProgram();
    return debugger.execution();
  }

  Inspector inspector() {
    requireProgram();
    return debugger.inspector();
  }

  NameDisplay names() {
    return names;
  }

  Sources sources() {
    return sources;
  }

  Optional<Focus> focusIfAny() {
    return Optional.ofNullable(debugger.isAlive() ? focus : null);
  }

  Focus focus() {
    requireProgram();
    return focusIfAny()
        .orElseThrow(
            () ->
                new LanescopeException(
                    "No wave is resident. Set a breakpoint in a kernel, and continue."));
  }

  void focusOn(Focus chosen) {
    focus = chosen;
  }

  Wave wave() {
    return inspector().wave(focus().wave());
  }

  List<Frame> frames() {
    return inspector().stacks().of(wave()).frames();
  }

  CodeLocation location() {
    List<Frame> frames = frames();
    if (focus().frame() >= frames.size()) {
      throw new LanescopeException("The place of wave " + focus().wave() + " is unavailable.");
    }
    return frames.get(focus().frame()).location();
  }

  Evaluator evaluator() {
    return new Evaluator(debugger, focusIfAny().orElse(null));
  }

  Optional<Stop> lastStop() {
    return Optional.ofNullable(stop);
  }

  Optional<ProgramExit> lastExit() {
    return Optional.ofNullable(exit);
  }

  void stopped(Stop newStop) {
    stop = newStop;
    exit = null;
    focus = newStop.focus();
  }

  void exited(ProgramExit newExit) {
    stop = null;
    exit = newExit;
    focus = null;
  }
}
