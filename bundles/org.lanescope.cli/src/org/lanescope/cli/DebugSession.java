package org.lanescope.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.console.Console;
import org.lanescope.console.ConsoleHost;
import org.lanescope.console.Reply;
import org.lanescope.console.Sources;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.CheckKind;
import org.lanescope.core.Completions;
import org.lanescope.core.DispatchProgress;
import org.lanescope.core.Finding;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.Recording;
import org.lanescope.core.Stop;
import org.lanescope.core.TargetOptions;
import org.lanescope.dbgapi.live.ExitRequest;
import org.lanescope.debugger.Backend;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.DebuggerListener;
import org.lanescope.debugger.Launcher;

/** Runs console commands on the calling thread, and prints their answers as text or as JSON. */
final class DebugSession implements ConsoleHost, DebuggerListener, AutoCloseable {
  private final Backend backend;
  private final ProgramOptions options;
  private final TargetOptions target;
  private final @Nullable Gson json;
  private final Debugger debugger;
  private final Console console;
  private final BlockingQueue<Runnable> errands = new LinkedBlockingQueue<>();
  private final List<Path> sourceDirectories = new ArrayList<>();
  private final AtomicBoolean interrupted = new AtomicBoolean();
  private final ProgressLine progressLine = new ProgressLine();
  private final List<Finding> untold = new ArrayList<>();
  private boolean shieldsProgram;
  private boolean failed;
  private boolean over;

  DebugSession(Backend backend, ProgramOptions options, TargetOptions target, boolean json) {
    this.target = target;
    this.backend = backend;
    this.options = options;
    this.json = json ? newGson() : null;
    debugger = new Debugger(backend.disassemblers(), this);
    sourceDirectories.addAll(options.sourceDirectories());
    console = new Console(debugger, this, new Sources(sourceDirectories));
  }

  /** Opens a recording and tells of its stop. That answers no command, so it is never JSON. */
  void open(Recording recording) {
    sourceDirectories.addAll(recording.sourceDirectories());
    debugger.open(backend.open(recording));
    showFirstStop();
  }

  void check(CheckKind kind) {
    debugger.breakpoints().check(kind);
  }

  void attach(long pid) {
    new Launcher(backend, debugger, this).attach(pid, target);
    showFirstStop();
  }

  private void showFirstStop() {
    debugger.begin();
    (json == null ? System.out : System.err).println(console.execute("info program").text());
  }

  static Gson newGson() {
    return new GsonBuilder().serializeNulls().disableHtmlEscaping().create();
  }

  Console console() {
    return console;
  }

  boolean hasFailed() {
    return failed;
  }

  boolean isOver() {
    return over || ExitRequest.isMade();
  }

  /**
   * From now on Ctrl-C is for {@link #interrupt}, and must not reach the programs that are started.
   */
  void shieldProgramFromInterrupts() {
    shieldsProgram = true;
  }

  /** Suspends a running program. Any thread may call this. */
  void interrupt() {
    interrupted.set(true);
  }

  void executeAll(InputStream input) throws IOException {
    BufferedReader lines = new BufferedReader(new InputStreamReader(input, StandardCharsets.UTF_8));
    while (!isOver()) {
      String line = awaitLine(lines::readLine);
      if (line == null) {
        return;
      }
      execute(line);
    }
  }

  /**
   * Reads on another thread, so that this one can be interrupted to let its program go, and can run
   * the waves that go on during a stop.
   */
  @Nullable String awaitLine(Callable<String> reader) throws IOException {
    FutureTask<String> read = new FutureTask<>(reader);
    Thread.ofPlatform()
        .daemon()
        .name("commands")
        .start(
            () -> {
              read.run();
              errands.add(() -> {});
            });
    try {
      while (!read.isDone()) {
        if (debugger.hasWork() && errands.isEmpty() && !Thread.currentThread().isInterrupted()) {
          debugger.advance();
        } else {
          errands.take().run();
        }
      }
      return read.get();
    } catch (InterruptedException _) {
      return null;
    } catch (ExecutionException e) {
      throw new IOException(e.getCause());
    }
  }

  /** For the thread that reads a line: only the one that awaits it may use the debugger. */
  Completions complete(String line) {
    return CompletableFuture.supplyAsync(() -> console.complete(line), errands::add).join();
  }

  void execute(String line) {
    if (isOver() || line.isBlank() || line.strip().startsWith("#")) {
      return;
    }
    interrupted.set(false);
    try {
      print(console.execute(line), System.out);
    } catch (LanescopeException e) {
      failed = true;
      print(Reply.error(e.getMessage()), System.err);
    }
  }

  private void print(Reply reply, PrintStream textStream) {
    if (json != null) {
      System.out.println(json.toJson(reply.fields()));
    } else if (!reply.text().isEmpty()) {
      textStream.println(reply.text());
    }
  }

  @Override
  public void startProgram(List<String> arguments) {
    if (debugger.wasAttached() || options.path() == null) {
      throw new LanescopeException(
          "This session has no program of its own to start. Use \"continue\", or name a program in"
              + " place of --attach.");
    }
    if (!arguments.isEmpty()) {
      options.useArguments(arguments);
    }
    debugger.close();
    ProgramLaunch launch =
        options.toLaunch(
            json == null
                ? new ProgramStreams.Inherited()
                : new ProgramStreams.Piped(System.err, System.err));
    Supplier<Program> start =
        () -> new Launcher(backend, debugger, this).start(launch, target, true).program();
    Program program = shieldsProgram ? Libc.ignoringInterrupts(start) : start.get();

    if (json != null) {
      program.closeInput();
    }
  }

  @Override
  public void awaitStop() {
    while (debugger.isRunning()) {
      if (interrupted.getAndSet(false)) {
        debugger.execution().suspend();
      } else {
        debugger.advance();
      }
    }
  }

  @Override
  public void quit() {
    over = true;
  }

  @Override
  public void stopped(Stop stop) {
    tellFindings(stop.cause() == Stop.Cause.FINDING ? stop.finding() : null);
    console.stopped(stop);
  }

  @Override
  public void breakpointChanged(Breakpoint breakpoint) {
    if (!breakpoint.locations().isEmpty()) {
      (json == null ? System.out : System.err).println(Console.describe(breakpoint));
    }
  }

  @Override
  public void printed(String text) {
    (json == null ? System.out : System.err).print(text);
  }

  @Override
  public void notice(String message) {
    System.err.println("lanescope: " + message);
  }

  /** A stop explains its own finding. Others are passed, or come with a fault. */
  @Override
  public void found(Finding finding) {
    untold.add(finding);
  }

  private void tellFindings(@Nullable Finding shown) {
    untold.stream()
        .filter(finding -> shown == null || shown.id() != finding.id())
        .forEach(finding -> notice(finding.explanation()));
    untold.clear();
  }

  @Override
  public void progressed(DispatchProgress progress) {
    progressLine.progressed(progress);
  }

  @Override
  public void progressEnded() {
    progressLine.progressEnded();
  }

  @Override
  public void exited(ProgramExit exit) {
    tellFindings(null);
    console.exited(exit);
  }

  @Override
  public void close() {
    debugger.close();
  }
}
