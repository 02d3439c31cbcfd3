package org.lanescope.server.dap;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.debug.ExceptionBreakMode;
import org.eclipse.lsp4j.debug.ExceptionInfoResponse;
import org.eclipse.lsp4j.debug.Source;
import org.jspecify.annotations.Nullable;
import org.lanescope.console.Console;
import org.lanescope.console.ConsoleHost;
import org.lanescope.console.Sources;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.Finding;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Recording;
import org.lanescope.core.SourceLine;
import org.lanescope.core.Stop;
import org.lanescope.core.TargetOptions;
import org.lanescope.core.WaveId;
import org.lanescope.debugger.Backend;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.DebuggerListener;
import org.lanescope.debugger.Launcher;
import org.lanescope.debugger.expression.Evaluator;
import org.lanescope.server.session.EngineLoop;

/** The life of a program under a DAP client: its launch, its stops and its console. */
final class DapSession implements DebuggerListener, ConsoleHost {
  private final EngineLoop loop;
  private final Backend backend;
  private final DapEvents events;
  private final Debugger debugger;
  private final Console console;
  private final DapFrames frames;
  private final DapVariables variables;
  private final List<Path> sourceDirectories = new ArrayList<>();
  private final Sources sources = new Sources(sourceDirectories);
  private @Nullable Stop lastStop;
  private boolean configured;
  private boolean started;

  DapSession(EngineLoop loop, Backend backend, DapEvents events) {
    this.loop = loop;
    this.backend = backend;
    this.events = events;
    debugger = loop.newDebugger(backend, this);
    console = new Console(debugger, this, sources);
    frames = new DapFrames(debugger, this::source);
    variables = new DapVariables(debugger);
  }

  Debugger debugger() {
    return debugger;
  }

  DapFrames frames() {
    return frames;
  }

  DapVariables variables() {
    return variables;
  }

  /** The console, in a frame if one is named. */
  DapRepl repl(@Nullable Integer frameId) {
    Focus focus = frames.frame(frameId);
    if (focus != null) {
      console.focusOn(focus);
    }
    return new DapRepl(console, new Evaluator(debugger, focus));
  }

  private void requireUnused() {
    if (debugger.isAlive()) {
      throw new LanescopeException(
          "A program is already launched. Start another session for another program.");
    }
  }

  void open(Recording recording) {
    requireUnused();
    debugger.open(backend.open(recording));
    sourceDirectories.addAll(recording.sourceDirectories());
    startWhenReady();
  }

  void attach(long pid, TargetOptions target) {
    requireUnused();
    new Launcher(backend, debugger, this).attach(pid, target);
    startWhenReady();
  }

  void launch(LaunchArguments arguments, TargetOptions target) {
    requireUnused();
    new Launcher(backend, debugger, this)
        .start(arguments.toLaunch(events.streams()), target, !arguments.noDebug())
        .program()
        .closeInput();
    sourceDirectories.addAll(Sources.directoriesFor(arguments.directory(), arguments.program()));
    arguments.checks().forEach(debugger.breakpoints()::check);
    if (arguments.stopOnEntry()) {
      debugger.breakpoints().add(new BreakpointSite.AtKernelEntry(), true);
    }
    startWhenReady();
  }

  void configurationDone() {
    configured = true;
    startWhenReady();
  }

  /** Clients send launch and configurationDone in either order. */
  private void startWhenReady() {
    if (configured && !started && debugger.isAlive()) {
      started = true;
      debugger.begin();
    }
  }

  /** Runs a console command, in a frame if one is named. */
  String command(String line, @Nullable Integer frameId) {
    Focus before = frames.frame(frameId);
    if (before != null) {
      console.focusOn(before);
    }
    String text = console.execute(line).text();
    Focus after = console.focus().orElse(null);
    if (debugger.isRunning()) {
      events.continued(DapFrames.threadOf(before));
    } else if (!Objects.equals(after, before)) {
      frames.focusOn(after);
      events.invalidated();
    } else if (console.mayHaveEdited(line)) {
      events.invalidated();
    }
    return text;
  }

  /** What the last stop found, if that was in this wave; else why the wave itself is stopped. */
  ExceptionInfoResponse exception(Focus focus) {
    var answer = new ExceptionInfoResponse();
    answer.setBreakMode(ExceptionBreakMode.ALWAYS);
    answer.setExceptionId(
        debugger.inspector().wave(focus.wave()).reasons().stream()
            .map(Enum::name)
            .sorted()
            .collect(Collectors.joining(", ")));
    if (lastStop != null && DapFrames.threadOf(lastStop.focus()) == DapFrames.threadOf(focus)) {
      Finding finding = lastStop.finding();
      answer.setDescription(finding == null ? lastStop.description() : finding.explanation());
      if (finding != null) {
        answer.setExceptionId(finding.kind().label());
      }
    }
    return answer;
  }

  Source source(String recordedPath) {
    Source source = new Source();
    source.setName(new SourceLine(recordedPath, 1).fileName());
    source.setPath(sources.find(recordedPath).map(Path::toString).orElse(recordedPath));
    return source;
  }

  @Override
  public void running(@Nullable WaveId stepping) {
    frames.forget();
    variables.forget();
  }

  /** A stop can come at once, and must follow the answer to the request that led to it. */
  @Override
  public void stopped(Stop stop) {
    lastStop = stop;
    frames.focusOn(stop.focus());
    console.stopped(stop);
    loop.post(() -> events.stopped(stop));
  }

  @Override
  public void breakpointChanged(Breakpoint breakpoint) {
    events.breakpointChanged(breakpoint);
  }

  @Override
  public void found(Finding finding) {
    events.notice(finding.explanation());
  }

  @Override
  public void notice(String message) {
    events.notice(message);
  }

  @Override
  public void exited(ProgramExit exit) {
    frames.focusOn(null);
    console.exited(exit);
    events.exited(exit);
  }

  @Override
  public void startProgram(List<String> arguments) {
    throw new LanescopeException("Restart the program from your editor.");
  }

  @Override
  public void awaitStop() {
    // The engine's loop runs the program, and the client hears of the stop by an event.
  }

  @Override
  public void quit() {
    debugger.leave();
  }
}
