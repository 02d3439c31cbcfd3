package org.lanescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.Llvm;
import org.lanescope.testkit.Rocm;

/** The agent's report from the simulator, and from cores. */
class SimulatedAgentTest {
  private static final String AGENT = "HSA_TOOLS_LIB=librocm-debug-agent.so.2";

  private final Path program = ConsoleDriver.fixture("trouble.hip").executable();

  @TempDir Path folder;

  private List<String> withAgent(String options, String kernel) {
    return Stream.concat(
            Stream.of("env", AGENT, "ROCM_DEBUG_AGENT_OPTIONS=" + options),
            CommandLineTest.command("run", program, kernel).stream())
        .toList();
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  @Test
  void aFaultIsReportedOnStandardErrorAndEndsTheProgram() {
    Command.Result result = Command.run(withAgent("", "wild"), "");
    assertThat(result.status()).isEqualTo(134);
    assertThat(result.err())
        .contains(
            "on address (nil). Reason:",
            "<wild>) (stopped, reason: MEMORY_VIOLATION)",
            "*place = 1;",
            "End of disassembly.");
    assertThat(result.err()).containsPattern(" => 0x\\w+ <\\+\\d+>: {4}flat_store_dword");
  }

  @Test
  void honoursTheOutputFileAndSavesCodeObjects() throws IOException {
    Command.Result result =
        Command.run(withAgent("-o " + folder.resolve("%e.log") + " -s " + folder, "refuted"), "");
    assertThat(result.err()).doesNotContain("wave_");
    assertThat(folder.resolve(program.getFileName() + ".log"))
        .content()
        .contains("ASSERT_TRAP", "s_trap 2");
    Path saved = files().getFirst();
    assertThat(saved.getFileName().toString())
        .matches("memory___\\d+_offset_0x\\w+_size_" + Files.size(saved));
    assertThat(Llvm.V22.run("llvm-readelf", "-s", saved)).contains("refuted");
  }

  @Test
  void anOptionThatWouldAbortIsRefused() {
    assertThat(Command.run(withAgent("-h", "wild"), "").err())
        .contains("aborts the program at its option -h");
  }

  @Test
  @Timeout(180)
  void sigquitToTheProgramOrTheEnginePrintsTheWavesAndLetsThemRun()
      throws IOException, InterruptedException {
    Path log = folder.resolve("hang.log");
    Process engine =
        new ProcessBuilder(withAgent("-o " + log, "stuck"))
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      // The file appears once the engine listens; the program listens by the time that it has
      // waves.
      while (!Files.exists(log)) {
        Thread.sleep(50);
      }
      signalUntil(engine.pid(), log, 1);
      long dumps = dumps(log);
      signalUntil(engine.children().findFirst().orElseThrow().pid(), log, dumps + 1);
      assertThat(log).content().contains("<stuck>) (running)", "s_barrier");
      assertThat(engine.children()).hasSize(1);
    } finally {
      engine.destroy();
      engine.waitFor();
    }
  }

  private static void signalUntil(long pid, Path log, long dumps)
      throws IOException, InterruptedException {
    while (dumps(log) < dumps || !Files.readString(log).contains("s_barrier")) {
      Command.output("sh", "-c", "kill -QUIT " + pid);
      Thread.sleep(500);
    }
  }

  private static long dumps(Path log) throws IOException {
    return Files.readString(log).lines().filter(line -> line.startsWith("wave_2:")).count();
  }

  /** The agent names a C function f "float", and chooses its context by rows of the line table. */
  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1100"})
  void aCoreIsPrintedAsTheRealAgentPrintsIt(String architecture) throws IOException {
    String expected = Files.readString(Checkout.shared("cores/" + architecture + "-agent.txt"));
    String printed =
        Command.output(
            CommandLineTest.command(
                "report",
                "--dbgapi",
                Rocm.dbgapi(),
                "--agent-format",
                Checkout.shared("cores/" + architecture + ".gpucore")),
            "");
    assertThat(wavesWithoutListings(printed))
        .hasSize(2)
        .containsExactlyInAnyOrderElementsOf(wavesWithoutListings(expected));
    assertThat(printed.lines())
        .containsAll(
            expected
                .replace("<float", "<f")
                .lines()
                .filter(line -> line.matches(" => .*| {4}(code object|loaded at).*"))
                .toList());
  }

  private static List<String> wavesWithoutListings(String report) {
    return Pattern.compile("(?s)wave_\\d+(:.*?)\nDisassembly")
        .matcher(report)
        .results()
        .map(wave -> wave.group(1))
        .toList();
  }
}
