package org.lanescope.launch;

import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.lanescope.dsf.EngineConnection;
import org.lanescope.dsf.GpuSession;
import org.lanescope.protocol.Engine;

/** A question that needs no program, put to an engine that is started for it. */
public final class EngineQuery {
  private EngineQuery() {}

  /** Blocks, so it is not for the UI thread. A failure is a {@code LanescopeException}. */
  public static <T> T ask(
      EngineSettings settings,
      Function<Engine, CompletableFuture<T>> question,
      IProgressMonitor monitor) {
    return ask(() -> LocalEngine.start(settings, GpuSession.Control.READ_ONLY), question, monitor);
  }

  /** Asks on the machine that a configuration runs on. */
  static <T> T ask(
      ILaunchConfiguration configuration,
      Function<Engine, CompletableFuture<T>> question,
      IProgressMonitor monitor) {
    return ask(
        ProgramRun.Starter.of(configuration, GpuSession.Control.READ_ONLY), question, monitor);
  }

  private static <T> T ask(
      ProgramRun.Starter starter,
      Function<Engine, CompletableFuture<T>> question,
      IProgressMonitor monitor) {
    var connection = new EngineConnection(Runnable::run);
    ProgramRun run =
        ProgramRun.start(connection, StandardCharsets.UTF_8, starter, GpuSession.Control.READ_ONLY);
    T answer = run.await(question.apply(connection.engine()), ProgramRun.START, monitor);
    run.abandon();
    return answer;
  }
}
