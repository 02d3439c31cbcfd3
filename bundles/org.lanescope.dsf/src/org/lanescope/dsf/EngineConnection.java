package org.lanescope.dsf;

import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.lsp4j.jsonrpc.JsonRpcException;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.Wire;

/**
 * The line to one engine. Requests are written in order by a thread of its own, so an engine that
 * has stopped reading holds up no caller.
 */
public final class EngineConnection {
  private final Executor answers;
  private final EngineListeners listeners = new EngineListeners();
  private final ExecutorService writer = daemon("Lanescope engine writer");
  private final CompletableFuture<Engine> remote = new CompletableFuture<>();
  private final Set<CompletableFuture<Object>> unanswered = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean closed = new AtomicBoolean();

  private final Engine engine;
  private volatile boolean onAnotherMachine;

  /** A connection that keeps its requests until it is opened, and answers on this executor. */
  public EngineConnection(Executor answers) {
    this.answers = answers;
    this.engine =
        (Engine)
            Proxy.newProxyInstance(
                Engine.class.getClassLoader(),
                new Class<?>[] {Engine.class},
                (proxy, method, arguments) ->
                    method.getDeclaringClass() == Object.class
                        ? method.invoke(this, arguments)
                        : request(method, arguments));
  }

  public Engine engine() {
    return engine;
  }

  /** If so, the paths in requests are that machine's. */
  public boolean isOnAnotherMachine() {
    return onAnotherMachine;
  }

  public void setOnAnotherMachine(boolean value) {
    onAnotherMachine = value;
  }

  /** The listener added last is told first, so it can still use what earlier ones provide. */
  public void addListener(EngineListener listener) {
    listeners.add(listener);
  }

  public void open(InputStream fromEngine, OutputStream toEngine) {
    ExecutorService reader = daemon("Lanescope engine reader");
    Launcher<Engine> launcher = Wire.connect(listeners, fromEngine, toEngine, reader);
    launcher.startListening();
    // The reader has one thread, so this runs once the engine's output has ended.
    reader.execute(this::close);
    reader.shutdown();
    remote.complete(launcher.getRemoteProxy());
  }

  public boolean isClosed() {
    return closed.get();
  }

  /** Fails every request, present and future. The streams are left to their owner. */
  public void close() {
    if (closed.compareAndSet(false, true)) {
      remote.completeExceptionally(gone());
      writer.shutdown();
      listeners.disconnected();
      unanswered.forEach(answer -> deliver(answer, null, gone()));
    }
  }

  private CompletableFuture<Object> request(Method method, Object @Nullable [] arguments) {
    var answer = new CompletableFuture<Object>();
    unanswered.add(answer);
    try {
      writer.execute(() -> write(method, arguments, answer));
    } catch (RejectedExecutionException e) {
      deliver(answer, null, gone());
    }
    return answer;
  }

  private void write(
      Method method, Object @Nullable [] arguments, CompletableFuture<Object> answer) {
    try {
      ((CompletableFuture<?>) method.invoke(remote.join(), arguments))
          .whenComplete((value, failure) -> deliver(answer, value, failure));
    } catch (CompletionException | InvocationTargetException | IllegalAccessException e) {
      deliver(answer, null, e);
    }
  }

  private void deliver(
      CompletableFuture<Object> answer, @Nullable Object value, @Nullable Throwable failure) {
    if (!unanswered.remove(answer)) {
      return;
    }
    answers.execute(
        () -> {
          if (failure == null) {
            answer.complete(value);
          } else {
            answer.completeExceptionally(failure instanceof JsonRpcException ? gone() : failure);
          }
        });
  }

  private static LanescopeException gone() {
    return new LanescopeException("The debug session has ended.");
  }

  private static ExecutorService daemon(String name) {
    return Executors.newSingleThreadExecutor(Thread.ofPlatform().name(name).daemon().factory());
  }
}
