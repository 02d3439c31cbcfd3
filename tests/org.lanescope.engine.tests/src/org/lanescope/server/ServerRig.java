package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.debugger.Backend;

/**
 * A server on a thread of this process, with the client's ends of its streams and a queue for
 * events.
 */
final class ServerRig implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 120;

  private final Pipe requests = Pipe.open();
  private final Pipe answers = Pipe.open();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final BlockingQueue<Object> events = new LinkedBlockingQueue<>();
  private final Future<?> serving;

  ServerRig() throws IOException {
    this(ConsoleDriver.SIMULATOR);
  }

  ServerRig(Backend backend) throws IOException {
    serving =
        threads.submit(
            () -> {
              try (OutputStream output = Channels.newOutputStream(answers.sink())) {
                Server.serve(Channels.newInputStream(requests.source()), output, backend);
              }
              return null;
            });
  }

  InputStream input() {
    return Channels.newInputStream(answers.source());
  }

  OutputStream output() {
    return Channels.newOutputStream(requests.sink());
  }

  ExecutorService threads() {
    return threads;
  }

  void add(Object event) {
    events.add(event);
  }

  /** The next event of a type; earlier ones of other types are dropped. */
  <T> T next(Class<T> type) throws InterruptedException {
    while (true) {
      Object event = events.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
      assertThat(event).as("an event of %s", type).isNotNull();
      if (type.isInstance(event)) {
        return type.cast(event);
      }
    }
  }

  static <T> T await(CompletableFuture<T> answer) {
    return answer.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  @Override
  public void close()
      throws IOException, InterruptedException, ExecutionException, TimeoutException {
    requests.sink().close();
    serving.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    threads.shutdown();
  }
}
