package org.lanescope.server.session;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.debugger.Backend;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.DebuggerListener;

/** The one thread that uses debuggers. It serves requests first, and runs programs in between. */
public final class EngineLoop implements AutoCloseable {
  private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
  private final List<Debugger> debuggers = new ArrayList<>();
  private final List<Runnable> cleanUps = new ArrayList<>();
  private boolean ended;
  private volatile boolean abandoned;

  /** A debugger that this loop will advance, and close. */
  public Debugger newDebugger(Backend backend, DebuggerListener listener) {
    Debugger debugger = new Debugger(backend.disassemblers(), listener);
    debuggers.add(debugger);
    return debugger;
  }

  /** Runs an action when this is closed, after the debuggers are. */
  public void onClose(Runnable cleanUp) {
    cleanUps.add(cleanUp);
  }

  /** Does an action now, and gives its outcome as the answer to a request that has no result. */
  public static CompletableFuture<Void> done(Runnable action) {
    return CompletableFuture.runAsync(action, Runnable::run);
  }

  /** Any thread may call this. */
  public void post(Runnable task) {
    tasks.add(task);
  }

  /** Says that the client has gone. Any thread may call this. */
  public void abandon() {
    abandoned = true;
    post(this::end);
  }

  /** Lets a long task end early, once nobody waits for it. */
  public void checkNotAbandoned() {
    if (abandoned) {
      throw new LanescopeException("Cancelled.");
    }
  }

  /** Makes {@link #run} return after the current task. */
  public void end() {
    ended = true;
  }

  public void run() throws InterruptedException {
    while (!ended) {
      Debugger running = running();
      Runnable task = running == null ? tasks.take() : tasks.poll();
      if (task != null) {
        task.run();
      } else if (running != null) {
        running.advance();
      }
    }
  }

  private @Nullable Debugger running() {
    for (Debugger debugger : debuggers) {
      if (debugger.hasWork()) {
        return debugger;
      }
    }
    return null;
  }

  @Override
  public void close() {
    debuggers.forEach(Debugger::close);
    cleanUps.forEach(Runnable::run);
  }
}
