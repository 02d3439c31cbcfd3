package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lanescope.server.ServerRig.await;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.launch.DSPLauncher;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.contract.Probe;
import org.lanescope.core.Architecture;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Register;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.dbgapi.postmortem.Cores;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.protocol.Wire;

/** Cores through the IDE's requests and through standard DAP. */
class CoreSessionTest {
  @TempDir Path folder;

  static Engine connect(ServerRig rig) {
    Object queueing =
        Proxy.newProxyInstance(
            EngineEvents.class.getClassLoader(),
            new Class<?>[] {EngineEvents.class},
            (_, method, arguments) -> {
              rig.add(arguments == null ? method.getName() : arguments[0]);
              return null;
            });
    Launcher<Engine> connection =
        Wire.connect((EngineEvents) queueing, rig.input(), rig.output(), rig.threads());
    connection.startListening();
    return connection.getRemoteProxy();
  }

  @Test
  void theIdeSeesInACoreWhatItSawAtTheFault() throws Exception {
    String core = folder.resolve("core").toString();
    String program = Probe.executable(Architecture.GFX1030).toString();
    try (ServerRig rig = new ServerRig()) {
      Engine engine = connect(rig);
      await(
          engine.launch(
              new Engine.LaunchRequest(
                  List.of(program, "stray"), folder.toString(), System.getenv(), null, 0, false)));
      await(engine.resume());
      EngineEvents.Stopped before = rig.next(EngineEvents.Stopped.class);
      await(engine.writeCore(new Engine.FileRef(core)));

      assertThat(await(engine.openCore(new Engine.CoreRequest(List.of(core), program, List.of()))))
          .isEqualTo(new Engine.ReadOnlySession("a core file", List.of()));

      EngineEvents.Stopped after = rig.next(EngineEvents.Stopped.class);
      assertThat(after.stop()).isEqualTo(before.stop());
      assertThat(after.overview()).isEqualTo(before.overview());
      WaveId wave = after.stop().focus().wave();
      assertThat(await(engine.registers(new Engine.WaveRef(wave)))).isNotNull();
      assertThat(
              await(
                      engine.addBreakpoint(
                          new Engine.BreakpointRequest(
                              new BreakpointSite.AtFunction("probe"), false)))
                  .remark())
          .isEqualTo("Nothing runs in a core file.");
      assertThatThrownBy(() -> await(engine.resume()))
          .hasMessageContaining("neither run nor changed");
      assertThatThrownBy(
              () ->
                  await(
                      engine.writeRegister(
                          new Engine.RegisterWrite(new WaveLane(wave, 0), Register.EXEC, 0))))
          .hasMessageContaining("neither run nor changed");
      await(engine.terminate());
      assertThat(rig.next(ProgramExit.class).status()).isZero();
    }
  }

  @Test
  void anEditorStopsAtOnceOnTheFault() throws Exception {
    Path core = Cores.ofProbe(Architecture.GFX90A);
    try (ServerRig rig = new ServerRig()) {
      IDebugProtocolClient client =
          new IDebugProtocolClient() {
            @Override
            public void stopped(StoppedEventArguments event) {
              rig.add(event);
            }
          };
      Launcher<IDebugProtocolServer> connection =
          DSPLauncher.createClientLauncher(client, rig.input(), rig.output(), rig.threads(), null);
      connection.startListening();
      IDebugProtocolServer adapter = connection.getRemoteProxy();

      assertThatThrownBy(() -> await(adapter.launch(Map.of("core", 7))))
          .hasMessageContaining("\"core\" must be");
      await(
          adapter.launch(
              Map.of("core", core.getFileName().toString(), "cwd", core.getParent().toString())));
      await(adapter.configurationDone(new ConfigurationDoneArguments()));

      assertThat(rig.next(StoppedEventArguments.class).getReason()).isEqualTo("exception");
      assertThat(await(adapter.threads()).getThreads()).hasSize(6);
      assertThatThrownBy(() -> await(adapter.continue_(new ContinueArguments())))
          .hasMessageContaining("a core file");
    }
  }
}
