package org.lanescope.launch;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Stop;
import org.lanescope.dsf.EngineConnection;
import org.lanescope.dsf.EngineListener;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.Wire;

/**
 * A program under an engine, in the shape of a process, so that the Platform gives it a Console. It
 * has ended once the program, the engine and their files are all gone.
 */
final class ProgramRun extends Process {
  private static final int KILLED = 137;
  private static final Duration START = Duration.ofSeconds(60);
  private static final Duration ANSWER = Duration.ofSeconds(2);

  /** Long enough for a first run to write its class archive. */
  private static final Duration EXIT = Duration.ofSeconds(5);

  private static final long CANCEL_POLL_MILLIS = 50;

  private final ConsolePipe output = new ConsolePipe();
  private final ConsolePipe errors = new ConsolePipe();
  private final CompletableFuture<ProgramExit> reported = new CompletableFuture<>();
  private final CompletableFuture<ProgramExit> ended = new CompletableFuture<>();
  private final EngineConnection connection;
  private final Charset charset;
  private final EngineProcess engine;
  private volatile long pid;

  private ProgramRun(EngineConnection connection, Charset charset) throws IOException {
    this.connection = connection;
    this.charset = charset;
    this.engine = EngineProcess.start();
  }

  /** Starts an engine and, under it, the program, which waits for {@link #resume}. */
  static ProgramRun start(
      Engine.LaunchRequest request,
      EngineConnection connection,
      Charset charset,
      IProgressMonitor monitor) {
    ProgramRun run;
    try {
      run = new ProgramRun(connection, charset);
    } catch (IOException e) {
      throw new LanescopeException("The debug engine could not start: " + e.getMessage(), e);
    }
    try {
      run.launch(request, monitor);
      return run;
    } catch (LanescopeException | OperationCanceledException e) {
      run.abandon();
      throw e;
    }
  }

  private void launch(Engine.LaunchRequest request, IProgressMonitor monitor) {
    connection.addListener(new Events());
    engine.connect(connection);
    Thread.ofPlatform().name("Lanescope program watch").daemon().start(this::finish);
    CompletableFuture<Engine.Launched> launched = connection.engine().launch(request);
    Instant deadline = Instant.now().plus(START);
    while (!completes(launched, Duration.ofMillis(CANCEL_POLL_MILLIS))) {
      if (monitor.isCanceled()) {
        throw new OperationCanceledException();
      }
      if (Instant.now().isAfter(deadline)) {
        throw new LanescopeException("The debug engine did not answer within a minute.");
      }
    }
    if (launched.isCompletedExceptionally()) {
      String death = reported.isDone() ? ended.join().explanation() : null;
      throw new LanescopeException(death != null ? death : Wire.messageOf(launched.exceptionNow()));
    }
    pid = launched.join().pid();
    engine.adopt(pid);
  }

  private void abandon() {
    output.discard();
    errors.discard();
    reported.complete(new ProgramExit(KILLED, null));
    engine.kill();
    ended.join();
  }

  void resume() {
    connection.engine().resume();
  }

  /** Writes a line of the debugger's own to the Console. */
  void notice(String message) {
    errors.write((message.strip() + "\n").getBytes(charset));
  }

  private void finish() {
    ProgramExit exit = new ProgramExit(KILLED, null);
    try (engine) {
      exit = reported.exceptionally(died -> explainDeath()).join();
      if (exit.explanation() != null) {
        notice(exit.explanation());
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

  /** Returns when all is gone. An engine that does not answer is killed, with its program. */
  @Override
  public void destroy() {
    connection.engine().terminate();
    if (!completes(reported, ANSWER)) {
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
      if (stopped.stop().cause() == Stop.Cause.EXCEPTION) {
        notice("The GPU stopped: " + stopped.stop().description() + ".");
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
