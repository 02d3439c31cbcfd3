package org.lanescope.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.remote.RemoteSession.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.cli.CommandLineTest;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.ProgramExit;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.EngineEvents;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.SlurmCluster;
import org.lanescope.testkit.SshServer;

/** The engine and {@code lanescope capture} under a real srun. */
@Tag("full")
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SlurmTest {
  /** Writes to the file that it is given, as an agent too old to replace %p does. */
  private static final String OLD_AGENT =
      "for word in $ROCM_DEBUG_AGENT_OPTIONS; do case $word in --output=*) echo $SLURM_PROCID"
          + " >>\"${word#*=}\";; esac; done";

  private static SlurmCluster slurm;

  @TempDir Path folder;

  @BeforeAll
  static void startCluster() {
    slurm = SlurmCluster.start();
  }

  @AfterEach
  void cancelJobs() {
    slurm.cancelJobs();
  }

  @AfterAll
  static void stopCluster() {
    slurm.close();
  }

  @Test
  void aProgramIsDebuggedThroughSshAndSrun() throws InterruptedException {
    try (SshServer ssh = SshServer.start();
        var session =
            new RemoteSession(
                behind(join(ssh.prefix("login"), slurm.command("srun", "-n1"))), "one")) {
      Engine engine = session.engine();
      Map<String, String> environment = await(engine.environment());
      assertThat(environment).containsEntry("SLURMD_NODENAME", "node1");
      List<String> command = List.of(ConsoleDriver.fixture("stepping.hip").executable().toString());
      await(
          engine.launch(
              new Engine.LaunchRequest(command, folder.toString(), environment, null, 0, false)));
      var site = new BreakpointSite.AtFunction("triple");
      int breakpoint = await(engine.addBreakpoint(new Engine.BreakpointRequest(site, false))).id();
      await(engine.resume());

      EngineEvents.Stopped stop = session.next(EngineEvents.Stopped.class);
      assertThat(stop.focused().stack().frames().getFirst().location().line().line())
          .isEqualTo(ConsoleDriver.line("stepping.hip", "triple-first"));
      // An answer that is many times as long as srun's line buffer.
      assertThat(await(engine.registers(new Engine.WaveRef(stop.stop().focus().wave()))))
          .isNotNull();
      await(engine.removeBreakpoint(new Engine.BreakpointRef(breakpoint)));
      await(engine.resume());
      assertThat(session.next(ProgramExit.class).status()).isZero();
    }
  }

  @Test
  void severalTasksAndLabelsAreRefused() {
    SshTest.assertRefused(behind(slurm.command("srun", "-n2")), Engines::archive, "-n1");
    SshTest.assertRefused(behind(slurm.command("srun", "-l")), Engines::archive, "--label");
  }

  @Test
  void givingUpLeavesTheQueue() {
    var queued = new CompletableFuture<String>();
    try (RemoteProcess _ =
        RemoteProcess.start(
            behind(slurm.command("srun", "--hold")),
            line -> {
              if (line.contains("queued and waiting")) {
                queued.complete(line);
              }
            })) {
      await(queued);
      assertThat(slurm.queue()).singleElement().asString().endsWith("PENDING");
    }
    slurm.awaitEmptyQueue();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void captureGivesEachRankItsOwnFile(boolean srunOutside) throws IOException {
    Path agent = Files.createFile(folder.resolve("librocm-debug-agent.so.2.0.3"));
    Path logs = folder.resolve("logs");
    List<String> capture = CommandLineTest.command("capture", "--output", logs, "--");
    List<String> srun = List.of("srun", "-n2");

    Command.output(
        join(
            slurm.command("HSA_TOOLS_LIB=" + agent),
            srunOutside ? join(srun, capture) : join(capture, srun),
            List.of("sh", "-c", OLD_AGENT)),
        "");

    for (String rank : List.of("0", "1")) {
      try (Stream<Path> files = Files.list(logs)) {
        assertThat(files.filter(file -> file.toString().contains(".rank" + rank + ".")))
            .singleElement()
            .satisfies(file -> assertThat(file).hasContent(rank));
      }
    }
  }

  private Destination behind(List<String> prefix) {
    return Engines.behind(prefix, folder, Map.of());
  }

  @SafeVarargs
  private static List<String> join(List<String>... parts) {
    return Stream.of(parts).flatMap(List::stream).toList();
  }
}
