package org.lanescope.server;

import static org.lanescope.server.ServerRig.await;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.lanescope.core.Architecture;
import org.lanescope.core.Focus;
import org.lanescope.core.StepKind;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.Arrangement;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.protocol.Overview;
import org.lanescope.protocol.ValueRequests;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Straggler;

/** The straggler fixture at its first stop, as the IDE sees it. */
final class StoppedCrowd implements AutoCloseable {
  private final ServerRig rig;
  private final Engine engine;
  private EngineEvents.Stopped stop;

  StoppedCrowd(Node node, int residentWaves, String arguments)
      throws IOException, InterruptedException {
    rig = new ServerRig(node.backend());
    engine = ValueRequestsTest.connect(rig);
    List<String> command = new ArrayList<>(List.of(arguments.split(" ")));
    command.addFirst(Straggler.BUILD.executable().toString());
    await(
        engine.launch(
            new Engine.LaunchRequest(
                command,
                Checkout.root().toString(),
                System.getenv(),
                Architecture.GFX90A,
                residentWaves,
                false)));
    await(
        engine.command(new ValueRequests.CommandLine(null, "break " + Straggler.place("callee"))));
    await(engine.resume());
    stop = rig.next(EngineEvents.Stopped.class);
  }

  Engine engine() {
    return engine;
  }

  EngineEvents.Stopped stop() {
    return stop;
  }

  String command(String line) {
    return await(engine.command(new ValueRequests.CommandLine(stop.stop().focus(), line))).text();
  }

  Overview step(int wave, StepKind kind) throws InterruptedException {
    await(engine.step(new Engine.StepRequest(new Focus(new WaveId(wave), 0, 0), kind)));
    stop = rig.next(EngineEvents.Stopped.class);
    return stop.overview();
  }

  Overview arrange(Arrangement arrangement) {
    await(engine.arrange(arrangement));
    return await(engine.overview());
  }

  /** Makes the engine drop what it knows of the waves, by a write that changes nothing. */
  void forget() {
    command("set var $s0 = $s0");
  }

  @Override
  public void close()
      throws IOException, InterruptedException, ExecutionException, TimeoutException {
    rig.close();
  }
}
