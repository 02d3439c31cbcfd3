package org.lanescope.remote;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.protocol.Wire;

/** The IDE's end of an engine behind a prefix. */
final class RemoteSession implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final ExecutorService reader = Executors.newSingleThreadExecutor();
  private final BlockingQueue<Object> events = new LinkedBlockingQueue<>();
  private final RemoteProcess process;
  private final Engine engine;
  private boolean copied;

  RemoteSession(Destination destination, String version) {
    process = RemoteProcess.start(destination, _ -> {});
    Link link =
        process.connect(
            version,
            () -> {
              copied = true;
              return Engines.archive();
            });
    var listener =
        (EngineEvents)
            Proxy.newProxyInstance(
                EngineEvents.class.getClassLoader(),
                new Class<?>[] {EngineEvents.class},
                (_, _, arguments) -> arguments != null && events.add(arguments[0]));
    Launcher<Engine> launcher = Wire.connect(listener, link.input(), link.output(), reader);
    launcher.startListening();
    engine = launcher.getRemoteProxy();
  }

  Engine engine() {
    return engine;
  }

  /** Whether the machine asked for the engine. */
  boolean wasCopied() {
    return copied;
  }

  static <T> T await(CompletableFuture<T> answer) {
    return answer.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
  }

  /** The next event of a type; earlier ones of other types are dropped. */
  <T> T next(Class<T> type) throws InterruptedException {
    Object event;
    do {
      event = events.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS);
      assertThat(event).as("an event of %s", type).isNotNull();
    } while (!type.isInstance(event));
    return type.cast(event);
  }

  @Override
  public void close() {
    process.letExit(PATIENCE);
    process.close();
    reader.shutdown();
  }
}
