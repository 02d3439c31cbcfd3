package org.lanescope.launch;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.lanescope.core.ProgramExit;
import org.lanescope.dsf.EngineConnection;
import org.lanescope.protocol.Engine;

/** An engine, on this machine or another. Closing it leaves nothing of it. */
sealed interface EngineProcess extends AutoCloseable permits LocalEngine, RemoteEngine {
  /** Does not wait. The connection keeps its requests until the engine is there. */
  void connect(EngineConnection connection);

  /** What is being waited for while there is no engine yet, which may take any time. */
  Optional<String> preparation();

  /** The command that the engine runs behind; empty on this machine. */
  Optional<String> prefix();

  CompletableFuture<Engine.Launched> launch(Engine engine, Engine.LaunchRequest request);

  /** Asks the engine to exit, and waits for it. A frozen engine must be killed instead. */
  void letExit(Duration patience);

  /**
   * Ends the engine and a program that it launched. An engine that has attached gets some time
   * first, to take its breakpoints out of the program.
   */
  void kill();

  /** For an engine that has died: its exit status and the last that it wrote. */
  ProgramExit describeDeath();

  @Override
  void close();
}
