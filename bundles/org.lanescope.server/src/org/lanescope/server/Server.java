package org.lanescope.server;

import com.google.gson.GsonBuilder;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.debug.DebugLauncher;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.lanescope.core.LanescopeException;
import org.lanescope.debugger.Backend;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.protocol.HostRequests;
import org.lanescope.protocol.Wire;
import org.lanescope.server.dap.ArgumentsLast;
import org.lanescope.server.dap.DapService;
import org.lanescope.server.dap.RequiredFields;
import org.lanescope.server.ide.EngineService;
import org.lanescope.server.session.EngineLoop;

/** Serves one client, until it disconnects or closes the input. Its program ends with it. */
public final class Server {
  private Server() {}

  /** Runs the debugger on the calling thread. */
  public static void serve(InputStream input, OutputStream output, Backend backend)
      throws InterruptedException {
    AtomicReference<Launcher<IDebugProtocolClient>> connection = new AtomicReference<>();
    Supplier<Launcher<IDebugProtocolClient>> connected =
        () -> Objects.requireNonNull(connection.get());
    // The two kinds of event share method names, so each needs a proxy of its own.
    Supplier<EngineEvents> ideEvents =
        () ->
            ServiceEndpoints.toServiceObject(
                connected.get().getRemoteEndpoint(), EngineEvents.class);
    ExecutorService reader =
        Executors.newCachedThreadPool(Thread.ofPlatform().name("requests").daemon().factory());
    try (EngineLoop loop = new EngineLoop()) {
      connection.set(
          new DebugLauncher.Builder<IDebugProtocolClient>()
              .setLocalServices(
                  List.of(
                      new EngineService(loop, backend, ideEvents),
                      new DapService(loop, backend, () -> connected.get().getRemoteProxy())))
              .setRemoteInterface(IDebugProtocolClient.class)
              .setClassLoader(Server.class.getClassLoader())
              .setInput(input)
              .setOutput(output)
              .setExecutorService(reader)
              .configureGson(Server::configure)
              .setExceptionHandler(Server::refusal)
              .wrapMessages(consumer -> onLoop(consumer, loop))
              .create());
      Future<Void> listening = connected.get().startListening();
      reader.execute(() -> endWith(listening, loop));
      loop.run();
    } finally {
      reader.shutdownNow();
    }
  }

  private static void configure(GsonBuilder gson) {
    gson.registerTypeAdapterFactory(new RequiredFields());
    gson.registerTypeAdapterFactory(new ArgumentsLast());
    Wire.configure(gson);
  }

  /**
   * Requests are handled whole on the debugger's thread, so an answer precedes the events that
   * follow from it.
   */
  private static MessageConsumer onLoop(MessageConsumer consumer, EngineLoop loop) {
    if (!(consumer instanceof RemoteEndpoint)) {
      return message -> consumer.consume(RequiredFields.complete(message));
    }
    return message -> {
      if (message instanceof RequestMessage request
          && request.getMethod().startsWith(HostRequests.UNQUEUED)) {
        consumer.consume(message);
      } else {
        loop.post(() -> consumer.consume(message));
      }
    };
  }

  private static void endWith(Future<Void> listening, EngineLoop loop) {
    try {
      listening.get();
    } catch (ExecutionException e) {
      System.err.println("lanescope: the connection failed: " + Wire.messageOf(e));
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
    loop.abandon();
  }

  private static ResponseError refusal(Throwable failure) {
    Throwable cause = failure;
    while (!(cause instanceof LanescopeException) && cause.getCause() != null) {
      cause = cause.getCause();
    }
    String message =
        switch (cause) {
          case LanescopeException refused -> refused.getMessage();
          case UnsupportedOperationException _ -> "Lanescope does not support this request.";
          default -> "Lanescope could not handle the request: " + cause;
        };
    return new ResponseError(ResponseErrorCode.RequestFailed, message, null);
  }
}
