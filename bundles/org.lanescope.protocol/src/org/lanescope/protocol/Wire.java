package org.lanescope.protocol;

import com.google.gson.GsonBuilder;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.debug.DebugLauncher;
import org.lanescope.core.BreakpointSite;

/** How the protocol's records travel, and how a client connects. */
public final class Wire {
  private Wire() {}

  /** Teaches Gson the vocabulary. Both ends must call it. */
  public static void configure(GsonBuilder gson) {
    gson.registerTypeAdapter(byte[].class, new BulkAdapters.Bytes().nullSafe())
        .registerTypeAdapter(int[].class, new BulkAdapters.Ints().nullSafe())
        .registerTypeAdapterFactory(new ReadingAdapters())
        .registerTypeAdapterFactory(new SealedAdapters<>(BreakpointSite.class));
  }

  /** A client of the engine behind these streams. It reads on {@code reader} once it is started. */
  public static Launcher<Engine> connect(
      EngineEvents events, InputStream fromEngine, OutputStream toEngine, ExecutorService reader) {
    return new DebugLauncher.Builder<Engine>()
        .setLocalService(events)
        .setRemoteInterface(Engine.class)
        .setClassLoader(Engine.class.getClassLoader())
        .setInput(fromEngine)
        .setOutput(toEngine)
        .setExecutorService(reader)
        .configureGson(Wire::configure)
        .create();
  }

  /** The text to show for a request that failed. */
  public static String messageOf(Throwable failure) {
    Throwable cause = failure;
    while ((cause instanceof CompletionException || cause instanceof ExecutionException)
        && cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof ResponseErrorException refusal) {
      return refusal.getResponseError().getMessage();
    }
    return Objects.requireNonNullElse(cause.getMessage(), cause.toString());
  }

  /** The first line of a refusal, for a place that has no room for the caret under its fault. */
  public static String sentenceOf(Throwable failure) {
    return messageOf(failure).lines().findFirst().orElse("");
  }
}
