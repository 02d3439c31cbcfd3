package org.lanescope.dbgapi.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.contract.Driver;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.debugger.Await;
import org.lanescope.testkit.Checkout;

/** The host side of a live program behaves as it would without a debugger. */
class LiveHostTest {
  @RegisterExtension static final Rigged RIG = new Rigged("gfx1030", 2);

  private static final int SIGCONT = 18;
  private static final Path HOST = Checkout.fixture("live/host.hip");
  private static final Path CROWD = Checkout.fixture("rig/crowd.hip");

  private final ByteArrayOutputStream output = new ByteArrayOutputStream();

  private static String outputOf(String mode) {
    try (ConsoleDriver gpu = RIG.debug(HOST)) {
      gpu.text("tbreak count");
      gpu.stop("run " + mode);
      assertThat(gpu.text("continue")).isEqualTo("The program exited normally.");
      return gpu.output();
    }
  }

  private Program start(Path directory, Map<String, String> environment, String... command) {
    return RIG.start(
        new ProgramLaunch(
            List.of(command),
            directory,
            environment,
            null,
            0,
            new ProgramStreams.Piped(output, output)));
  }

  private static ProgramExit finish(Program program) {
    try (ControlledTarget target = program.target()) {
      return new Driver(target).runToExit();
    }
  }

  @Test
  void signalsReachTheirHandlers() {
    assertThat(outputOf("signals")).isEqualTo("handled 4\n");
  }

  @Test
  void threadsPassTheLoadersTrapTogetherUnderAHailOfSignals() {
    assertThat(outputOf("stampede")).isEqualTo("calls 60\n");
  }

  @Test
  void forkedChildHasNoTrap() {
    assertThat(outputOf("fork")).isEqualTo("parent has trap 1, child's status 0, shell's 4\n");
  }

  @Test
  void breakpointsFollowAnExecByAnotherThread() {
    try (ConsoleDriver gpu = RIG.debug(HOST)) {
      gpu.text("break " + Rigged.at(HOST, "first"));
      int first = gpu.stop("run exec").get("wave").getAsInt();
      assertThat(gpu.stop("continue").get("wave").getAsInt()).isGreaterThan(first);
      assertThat(gpu.json("continue").get("exit").getAsInt()).isEqualTo(42);
    }
  }

  @Test
  void stopSignalHoldsTheProgramUntilItIsContinued() {
    Program program = start(Checkout.root(), Map.of(), RIG.build(HOST).toString(), "stop");
    try (ControlledTarget target = program.target()) {
      Driver driver = new Driver(target);
      target.resumeAll();
      driver.advanceUntil(() -> output.size() > 0);
      IntStream.range(0, 50).forEach(_ -> target.advance());
      target.suspendAll();
      target.resumeAll();
      IntStream.range(0, 50).forEach(_ -> target.advance());
      assertThat(output.toString(StandardCharsets.UTF_8)).doesNotContain("continued");
      // Again and again, in case the program had not yet stopped.
      driver.advanceUntil(
          () -> {
            Libc.call("kill", program.pid(), SIGCONT);
            IntStream.range(0, 50).forEach(_ -> target.advance());
            return output.toString(StandardCharsets.UTF_8).contains("continued");
          });
      program.closeInput();

      assertThat(driver.runToExit().status()).isZero();
    }
  }

  @Test
  void crashGivesItsSignal() {
    try (ConsoleDriver gpu = RIG.debug(HOST)) {
      assertThat(gpu.text("run crash")).contains("signal 11", "status 139");
    }
  }

  @Test
  void killEndsTheProgramsChildren() {
    try (ConsoleDriver gpu = RIG.debug(HOST)) {
      gpu.text("break count");
      gpu.stop("run child");
      Await.until(() -> gpu.output().endsWith("\n"));
      ProcFiles child = new ProcFiles(Long.parseLong(gpu.output().strip()));
      assertThat(child.hasEnded()).isFalse();
      gpu.text("kill");
      Await.until(child::hasEnded);
    }
  }

  @Test
  void wordsFolderAndInputArriveAsTheyAre(@TempDir Path temporary) throws IOException {
    Path folder = Files.createDirectory(temporary.toRealPath().resolve("-a $b é"));
    Files.copy(RIG.build(HOST), folder.resolve("my host"));
    Program program = start(folder, Map.of("GREETING", "a b"), "my host", "echo", "$(id) \"*");
    program.input().write("typed\n".getBytes(StandardCharsets.UTF_8));
    assertThat(finish(program).status()).isZero();
    assertThat(output.toString(StandardCharsets.UTF_8))
        .isEqualTo("<$(id) \"*> <a b> <%s> <typed>\n", folder);
  }

  @Test
  void wavesOfEveryGpuAndQueueStopAtOneBreakpoint() {
    try (ConsoleDriver gpu = RIG.debug(CROWD)) {
      gpu.text("break " + Rigged.at(CROWD, "store"));
      Set<List<Object>> queues = new HashSet<>();
      Set<WaveId> waves = new HashSet<>();
      for (JsonObject answer = gpu.json("run"); answer.has("stop"); answer = gpu.json("continue")) {
        Target target = gpu.debugger().inspector().target();
        target
            .dispatches()
            .forEach(dispatch -> queues.add(List.of(dispatch.agent(), dispatch.queue())));
        target.waves().stream()
            .filter(wave -> !wave.reasons().isEmpty())
            .map(Wave::id)
            .forEach(waves::add);
      }
      assertThat(queues).hasSize(4);
      assertThat(queues.stream().map(List::getFirst).distinct()).hasSize(2);
      assertThat(waves).as("4 launches of 128 work-items").hasSize(16);
      assertThat(gpu.output()).isEqualTo("4 workers on 2 GPUs, 0 wrong\n");
    }
  }

  @Test
  void whatCannotBeDoneIsRefusedAndTheProgramGoesOn() {
    try (ConsoleDriver gpu = RIG.debug(HOST)) {
      gpu.stop("start");
      assertThatThrownBy(() -> gpu.text("set amdgpu precise-memory on"))
          .hasMessageContaining("cannot report memory accesses precisely");
      assertThatThrownBy(() -> gpu.text("set amdgpu precise-memory maybe"))
          .hasMessageContaining("on or off");
      assertThatThrownBy(() -> gpu.text("detach"))
          .hasMessageContaining("output goes through Lanescope");
      assertThatThrownBy(() -> gpu.text("set var $pc = $pc + 1"))
          .hasMessageContaining("multiple of 4");
      assertThat(gpu.text("continue")).isEqualTo("The program exited normally.");
    }
  }

  @Test
  void programsThatCannotBeDebuggedAreExplained(@TempDir Path folder) throws IOException {
    String host = RIG.build(HOST).toString();
    Path script = Files.writeString(folder.resolve("script"), "#!/no/such/shell\n");
    script.toFile().setExecutable(true);
    assertThatThrownBy(() -> start(folder, Map.of(), "script"))
        .hasMessageContaining("cannot execute it");
    assertThatThrownBy(
            () -> start(folder, Map.of("HSA_TOOLS_LIB", "librocm-debug-agent.so.2"), host))
        .hasMessageContaining("only one debugger");
    assertThat(finish(start(folder, Map.of(), "/bin/true")).explanation())
        .contains("without loading any GPU code");
    Program newer = start(folder, Map.of("LANESCOPE_RIG_RUNTIME_VERSION", "11"), host);
    assertThat(finish(newer).explanation())
        .contains("cannot debug the program's GPU runtime", "r_version 11", "--dbgapi");
    assertThat(ProcessHandle.of(newer.pid())).isEmpty();
  }
}
