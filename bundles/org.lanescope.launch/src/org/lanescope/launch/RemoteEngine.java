package org.lanescope.launch;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramExit;
import org.lanescope.dsf.EngineConnection;
import org.lanescope.dsf.GpuSession.Control;
import org.lanescope.protocol.Engine;
import org.lanescope.remote.Destination;
import org.lanescope.remote.Link;
import org.lanescope.remote.RemoteProcess;

/** An engine behind the user's command prefix. */
final class RemoteEngine implements EngineProcess {
  /** As ssh has it for a failure of its own. */
  private static final int LOST = 255;

  private static final Duration DETACH = Duration.ofSeconds(10);
  private static final Duration EXIT = Duration.ofSeconds(2);

  private final Destination destination;
  private final boolean appendsEnvironment;
  private final Control control;
  private final RemoteProcess process;
  private volatile String news;
  private volatile boolean connected;
  private volatile @Nullable String failure;

  RemoteEngine(RemoteSettings settings, Control control) {
    this.destination = settings.destination();
    this.appendsEnvironment = settings.appendsEnvironment();
    this.control = control;
    this.news = "Connecting through " + destination.describe();
    this.process = RemoteProcess.start(destination, line -> news = line);
  }

  @Override
  public void connect(EngineConnection connection) {
    Thread.ofPlatform().name("Lanescope remote start").daemon().start(() -> open(connection));
  }

  private void open(EngineConnection connection) {
    try {
      PackedEngine packed = PackedEngine.current();
      Link link = process.connect(packed.version(), packed::archive);
      connected = true;
      connection.open(link.input(), link.output());
    } catch (LanescopeException e) {
      failure = e.getMessage();
    } finally {
      if (!connected) {
        connection.close();
      }
    }
  }

  @Override
  public Optional<String> preparation() {
    return connected ? Optional.empty() : Optional.of(news);
  }

  @Override
  public Optional<String> prefix() {
    return Optional.of(destination.describe());
  }

  /** The request holds only the configuration's variables; the rest are the other machine's. */
  @Override
  public CompletableFuture<Engine.Launched> launch(Engine engine, Engine.LaunchRequest request) {
    if (!appendsEnvironment) {
      return engine.launch(request);
    }
    return engine
        .environment()
        .thenCompose(
            inherited -> {
              Map<String, String> whole = new HashMap<>(inherited);
              whole.putAll(request.environment());
              return engine.launch(request.withEnvironment(whole));
            });
  }

  @Override
  public void letExit(Duration patience) {
    process.letExit(patience);
  }

  @Override
  public void kill() {
    if (connected) {
      process.letExit(control == Control.ATTACHED ? DETACH : EXIT);
    }
    process.close();
  }

  @Override
  public ProgramExit describeDeath() {
    if (failure != null) {
      return new ProgramExit(LOST, failure);
    }
    String consequence =
        switch (control) {
          case LAUNCHED -> " The program ends with it. Start it again.";
          case ATTACHED -> " An engine that loses its connection detaches, and the job runs on.";
          case READ_ONLY -> "";
        };
    return new ProgramExit(
        LOST, (process.explainLoss() + consequence + "\n" + process.lastWords()).strip());
  }

  @Override
  public void close() {
    kill();
  }
}
