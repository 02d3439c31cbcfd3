package org.lanescope.launch;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.model.IStreamMonitor;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Stop;
import org.lanescope.dsf.EngineConnection;
import org.lanescope.dsf.EngineListener;
import org.lanescope.dsf.GpuSession.Control;
import org.lanescope.dsf.source.SourcePaths;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.Wire;

/**
 * A program under an engine, in the shape of a process, so that the Platform gives it a Console. It
 * has ended once the program, the engine and their files are all gone.
 */
final class ProgramRun extends Process {
  private static final int KILLED = 137;
  static final Duration START = Duration.ofSeconds(60);

  /** The engine has a limit of its own for a compiler, and the user can cancel. */
  private static final Duration COMPILATION = Duration.ofHours(1);

  private static final Duration ANSWER = Duration.ofSeconds(2);
  private static final Duration DETACH = Duration.ofSeconds(15);

  /** Long enough for a first run to write its class archive. */
  private static final Duration EXIT = Duration.ofSeconds(5);

  private static final long CANCEL_POLL_MILLIS = 50;

  private final ConsolePipe output = new ConsolePipe();
  private final ConsolePipe errors = new ConsolePipe();
  private final NoticeStream notices = new NoticeStream();
  private final CompletableFuture<ProgramExit> reported = new CompletableFuture<>();
  private final CompletableFuture<ProgramExit> ended = new CompletableFuture<>();
  private final EngineConnection connection;
  private final Charset charset;
  private final Control control;
  private final EngineProcess engine;
  private volatile long pid;

  private ProgramRun(EngineConnection connection, Charset charset, Starter starter, Control control)
      throws IOException {
    this.connection = connection;
    this.charset = charset;
    this.control = control;
    this.engine = starter.start();
  }

  /** Starts an engine. */
  interface Starter {
    EngineProcess start() throws IOException;

    /** On the machine that a configuration names. */
    static Starter of(@Nullable ILaunchConfiguration configuration, Control control) {
      Optional<RemoteSettings> remote = RemoteSettings.of(configuration);
      return () ->
          remote.isPresent()
              ? new RemoteEngine(remote.get(), control)
              : LocalEngine.start(EngineSettings.saved(), control);
    }
  }

  /** Starts an engine with no program yet, for the Console of a launch. */
  static ProgramRun start(EngineConnection connection, ILaunch launch, Control control) {
    String encoding = launch.getAttribute(DebugPlugin.ATTR_CONSOLE_ENCODING);
    Charset usual = Charset.defaultCharset();
    Charset charset = encoding == null ? usual : Charset.forName(encoding, usual);
    ILaunchConfiguration configuration = launch.getLaunchConfiguration();
    if (launch.getSourceLocator() instanceof SourcePaths sources) {
      RemoteSettings.of(configuration).ifPresent(remote -> remote.mapSources(sources));
    }
    return start(connection, charset, Starter.of(configuration, control), control);
  }

  static ProgramRun start(
      EngineConnection connection, Charset charset, Starter starter, Control control) {
    ProgramRun run;
    try {
      run = new ProgramRun(connection, charset, starter, control);
    } catch (IOException e) {
      throw new LanescopeException("The debug engine could not start: " + e.getMessage(), e);
    }
    connection.setOnAnotherMachine(run.engine instanceof RemoteEngine);
    connection.addListener(run.new Events());
    run.engine.connect(connection);
    Thread.ofPlatform().name("Lanescope program watch").daemon().start(run::finish);
    return run;
  }

  /** Starts the program, which waits for {@link #resume}. */
  Engine.Launched launch(Engine.LaunchRequest request, IProgressMonitor monitor) {
    Duration patience = request.kernel() == null ? START : COMPILATION;
    Engine.Launched launched =
        await(engine.launch(connection.engine(), request), patience, monitor);
    pid = launched.pid();
    return launched;
  }

  void attach(Engine.AttachRequest request, IProgressMonitor monitor) {
    pid = await(connection.engine().attach(request), START, monitor).pid();
  }

  /** Waits for the answer to the first request. Without one, the engine is ended. */
  <T> T await(CompletableFuture<T> answer, Duration patience, IProgressMonitor monitor) {
    try {
      return poll(answer, patience, monitor);
    } catch (LanescopeException | OperationCanceledException e) {
      abandon();
      throw e;
    }
  }

  private <T> T poll(CompletableFuture<T> answer, Duration patience, IProgressMonitor monitor) {
    Instant deadline = Instant.now().plus(patience);
    while (!completes(answer, Duration.ofMillis(CANCEL_POLL_MILLIS))) {
      if (monitor.isCanceled()) {
        throw new OperationCanceledException();
      }
      Optional<String> preparation = engine.preparation();
      if (preparation.isPresent()) {
        monitor.subTask(preparation.get());
        deadline = Instant.now().plus(patience);
      } else if (Instant.now().isAfter(deadline)) {
        throw new LanescopeException("The debug engine did not answer in time. Try again.");
      }
    }
    if (answer.isCompletedExceptionally()) {
      // A request can fail before the listeners have heard of the disconnection.
      boolean over = reported.isDone() || connection.isClosed();
      String death = over ? ended.join().explanation() : null;
      throw new LanescopeException(death != null ? death : Wire.messageOf(answer.exceptionNow()));
    }
    return answer.join();
  }

  /** Ends the engine at once, and drops what it has written. */
  void abandon() {
    output.discard();
    errors.discard();
    reported.complete(new ProgramExit(KILLED, null));
    engine.kill();
    ended.join();
  }

  /** The command that the engine runs behind; empty on this machine. */
  Optional<String> prefix() {
    return engine.prefix();
  }

  boolean canDetach() {
    return control == Control.ATTACHED && !reported.isDone();
  }

  /** Returns when the engine is gone. One that does not answer is ended, and the program is not. */
  void detach() {
    connection.engine().detach();
    awaitEnd(DETACH);
  }

  void dumpWaves(IProgressMonitor monitor) {
    poll(connection.engine().dumpWaves(), START, monitor);
  }

  void resume() {
    connection.engine().resume();
  }

  /** Writes a line of the debugger's own to the Console. */
  void notice(String message) {
    notices.write(message.strip() + "\n");
  }

  IStreamMonitor notices() {
    return notices;
  }

  /** Tells, among the program's errors, why it cannot go on. */
  private void alarm(String message) {
    errors.write((message.strip() + "\n").getBytes(charset));
  }

  private void finish() {
    ProgramExit exit = new ProgramExit(KILLED, null);
    try (engine) {
      exit = reported.exceptionally(died -> explainDeath()).join();
      if (exit.explanation() != null) {
        alarm(exit.explanation());
      }
      connection.close();
      engine.letExit(EXIT);

    } finally {
      output.end();
      errors.end();
      ended.complete(exit);
    }
  }

  private ProgramExit explainDeath() {
    engine.kill();
    return engine.describeDeath();
  }

  /**
   * Returns when all is gone. An engine that does not answer is killed, with a program that it
   * launched.
   */
  @Override
  public void destroy() {
    connection.engine().terminate();
    awaitEnd(ANSWER);
  }

  private void awaitEnd(Duration patience) {
    if (!completes(reported, patience)) {
      reported.complete(
          new ProgramExit(KILLED, "The debug engine did not answer, so it was killed."));
      engine.kill();
    }
    if (!completes(ended, EXIT.plus(ANSWER))) {
      abandon();
    }
  }

  @Override
  public int waitFor() throws InterruptedException {
    try {
      return ended.get().status();
    } catch (ExecutionException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public int exitValue() {
    if (!ended.isDone()) {
      throw new IllegalThreadStateException("The program has not ended.");
    }
    return ended.join().status();
  }

  @Override
  public long pid() {
    if (pid == Program.NO_PROCESS || prefix().isPresent()) {
      throw new UnsupportedOperationException("There is no process on this machine.");
    }
    return pid;
  }

  @Override
  public OutputStream getOutputStream() {
    return new ProgramInput(connection.engine());
  }

  @Override
  public InputStream getInputStream() {
    return output.reader();
  }

  @Override
  public InputStream getErrorStream() {
    return errors.reader();
  }

  private static boolean completes(CompletableFuture<?> future, Duration patience) {
    return future
        .handle((value, failure) -> true)
        .completeOnTimeout(false, patience.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  private final class Events implements EngineListener {
    private final Set<String> told = new HashSet<>();

    @Override
    public void output(Output written) {
      switch (written.channel()) {
        case STDOUT -> output.write(written.bytes());
        case STDERR -> errors.write(written.bytes());
        case DEBUGGER -> notice(new String(written.bytes(), StandardCharsets.UTF_8));
      }
    }

    @Override
    public void stopped(Stopped stopped) {
      Stop.Cause cause = stopped.stop().cause();
      String message = "The GPU stopped: " + stopped.stop().description() + ".";
      // A log stops again whenever one of its processes is turned to.
      if (control == Control.READ_ONLY && !told.add(message)) {
        return;
      }
      if (cause == Stop.Cause.EXCEPTION) {
        alarm(message);
      } else if (cause != Stop.Cause.FINDING && stopped.stop().hasFindings()) {
        // The engine has explained a finding when it was made.
        notice(message);
      }
    }

    @Override
    public void exited(ProgramExit exit) {
      reported.complete(exit);
    }

    @Override
    public void disconnected() {
      reported.completeExceptionally(new EOFException());
    }
  }
}
