package org.lanescope.dbgapi.live;

import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.lanescope.core.HostDebugging;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.TracedProcess;

/**
 * Traces the host of a simulated program on a thread of its own, since the simulator's thread waits
 * for the host's answers. It needs no ROCdbgapi.
 */
public final class TracerThread extends TracedProcess {
  private static final Duration LONGEST_WAIT = Duration.ofMillis(5);
  private static final int SIGNAL_BASE = 128;

  private final HostProcess host;
  private final ProcessHandle handle;
  private final Pipes pipes;
  private final CallGate gate = new CallGate();
  private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
  private final GdbService service;
  private final CountDownLatch ended = new CountDownLatch(1);
  private final CompletableFuture<Process> exit = new CompletableFuture<>();
  private volatile int status = SIGNAL_BASE + Libc.SIGKILL;

  private TracerThread(Spawner.Spawned spawned) {
    host = spawned.process();
    handle = ProcessHandle.of(host.pid()).orElseThrow();
    pipes = spawned.pipes();
    service = new GdbService(host, gate, tasks::add);
  }

  /** Starts the process, which stands still until GDB resumes it or is dismissed. */
  public static TracedProcess start(ProgramLaunch launch) {
    CompletableFuture<TracerThread> started = new CompletableFuture<>();
    Thread.ofPlatform()
        .name("Host tracer")
        .daemon()
        .start(
            () -> {
              started.completeAsync(() -> new TracerThread(Spawner.start(launch)), Runnable::run);
              if (!started.isCompletedExceptionally()) {
                started.join().trace();
              }
            });
    try {
      return started.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof LanescopeException refusal ? refusal : e;
    }
  }

  /** The process is killed if this thread ends before it. */
  private void trace() {
    try {
      while (host.end().isEmpty()) {
        work();
      }
      Tracee.Report.Ended end = host.end().orElseThrow();
      status = end.signal() == 0 ? end.code() : SIGNAL_BASE + end.signal();
      service.close();
      while (!pipes.awaitDrained()) {
        Thread.onSpinWait();
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    } finally {
      host.kill(false);
      pipes.closeInput();
      ended.countDown();
      exit.complete(this);
    }
  }

  private void work() throws InterruptedException {
    Duration wait = host.isLively() ? HostProcess.MOMENT : LONGEST_WAIT;
    Runnable task = tasks.poll(wait.toNanos(), TimeUnit.NANOSECONDS);
    if (task != null) {
      task.run();
    }
    host.poll();
    if (host.takeExec()) {
      host.resumeUnlessHeld();
    }
  }

  @Override
  public HostDebugging debugging() {
    return service;
  }

  @Override
  public void unlessStopped(Duration patience, Runnable exchange) {
    gate.pass(patience, exchange);
  }

  @Override
  public ProcessHandle toHandle() {
    return handle;
  }

  @Override
  public OutputStream getOutputStream() {
    return pipes.input();
  }

  @Override
  public InputStream getInputStream() {
    return InputStream.nullInputStream();
  }

  @Override
  public InputStream getErrorStream() {
    return InputStream.nullInputStream();
  }

  @Override
  public boolean isAlive() {
    return ended.getCount() > 0;
  }

  @Override
  public int waitFor() throws InterruptedException {
    ended.await();
    return status;
  }

  @Override
  public boolean waitFor(long timeout, TimeUnit unit) throws InterruptedException {
    return ended.await(timeout, unit);
  }

  @Override
  public int exitValue() {
    if (isAlive()) {
      throw new IllegalThreadStateException("The program has not ended.");
    }
    return status;
  }

  @Override
  public CompletableFuture<Process> onExit() {
    return exit.copy();
  }

  @Override
  public void destroy() {
    tasks.add(() -> host.kill(false));
  }
}
