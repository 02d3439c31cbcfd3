package org.lanescope.simulator.speed;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.PauseArguments;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.launch.DSPLauncher;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;

/** Suspends a long dispatch again and again, as an editor does, and times the engine's answers. */
final class Suspensions implements IDebugProtocolClient {
  private static final Duration START = Duration.ofSeconds(2);
  private static final Duration RUN = Duration.ofMillis(100);

  private final BlockingQueue<Long> stops = new LinkedBlockingQueue<>();

  private Suspensions() {}

  /** The milliseconds from each request to its stop event. */
  static double[] measure(Path program, List<String> arguments, int count) throws Exception {
    Process engine = new ProcessBuilder(Contestants.LANESCOPE, "dap").start();
    try {
      Suspensions client = new Suspensions();
      var connection =
          DSPLauncher.createClientLauncher(
              client, engine.getInputStream(), engine.getOutputStream());
      connection.startListening();
      IDebugProtocolServer adapter = connection.getRemoteProxy();
      InitializeRequestArguments greeting = new InitializeRequestArguments();
      greeting.setAdapterID("lanescope");
      adapter.initialize(greeting).join();
      adapter.configurationDone(new ConfigurationDoneArguments()).join();
      adapter
          .launch(Map.of("program", program.toString(), "args", arguments, "target", "simulator"))
          .join();
      Thread.sleep(START);
      double[] times = new double[count];
      for (int i = 0; i < count; i++) {
        times[i] = client.suspendAndResume(adapter);
      }
      return times;
    } finally {
      engine.getOutputStream().close();
      engine.waitFor();
    }
  }

  private double suspendAndResume(IDebugProtocolServer adapter) throws InterruptedException {
    long asked = System.nanoTime();
    adapter.pause(new PauseArguments());
    long answered = Objects.requireNonNull(stops.poll(1, TimeUnit.MINUTES), "no stop");
    adapter.continue_(new ContinueArguments()).join();
    Thread.sleep(RUN);
    return (answered - asked) / 1e6;
  }

  @Override
  public void stopped(StoppedEventArguments event) {
    stops.add(System.nanoTime());
  }
}
