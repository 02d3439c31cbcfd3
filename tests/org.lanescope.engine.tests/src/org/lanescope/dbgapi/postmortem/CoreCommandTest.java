package org.lanescope.dbgapi.postmortem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.contract.Probe;
import org.lanescope.core.Architecture;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.Rocm;

/** Cores from the command line, each in an engine of its own. */
class CoreCommandTest {
  @TempDir Path folder;

  private static List<JsonObject> answers(Command.Result result) {
    return result
        .out()
        .lines()
        .map(line -> JsonParser.parseString(line).getAsJsonObject())
        .toList();
  }

  private static Command.Result batch(
      List<String> jvmOptions, Path library, Path core, String... commands) {
    return Command.run(
        Cores.debugCommand(jvmOptions, library, core, "--json"), String.join("\n", commands));
  }

  @Test
  void inspectingCommandsAnswerAsBeforeAndControllingOnesAreRefused() {
    Path core = folder.resolve("mon cœur");
    List<String> inspecting =
        List.of(
            "info program",
            "info crash",
            "info agents",
            "info queues",
            "info dispatches",
            "info waves",
            "info lanes",
            "backtrace",
            "wave 4:3",
            "print/x $exec",
            "lane apply all print $v1",
            "x/4dw local#0",
            "x/2xw private_lane#8",
            "disassemble nested");
    List<JsonObject> before;
    try (ConsoleDriver console =
        new ConsoleDriver(Probe.executable(Architecture.GFX90A), "gfx90a")) {
      console.stop("run stray");
      before = inspecting.stream().map(console::json).toList();
      assertThatThrownBy(() -> console.text("generate-core-file " + folder + "/no/where"))
          .hasMessageContaining("folder does not exist");
      console.text("generate-core-file " + core);
    }
    List<String> refused =
        List.of(
            "run", "continue", "stepi", "finish", "kill", "break", "set var", "generate-core-file");

    Command.Result result =
        batch(
            List.of(),
            Rocm.dbgapi(),
            core,
            Stream.concat(inspecting.stream(), refused.stream()).toArray(String[]::new));

    assertThat(folder.toFile().list()).containsExactly("mon cœur");
    assertThat(result.err()).contains("Stopped: memory violation");
    assertThat(result.status()).isEqualTo(1);
    List<JsonObject> after = answers(result);

    assertThat(after.subList(0, inspecting.size())).isEqualTo(before);
    assertThat(after.subList(inspecting.size(), after.size()))
        .map(answer -> answer.get("error").getAsString())
        .isEqualTo(
            refused.stream()
                .map("\"%s\" needs a program that runs, and this is a core file."::formatted)
                .toList());
  }

  @Test
  void theCodeOfACoreIsDisassembled() {
    Command.Result result =
        batch(
            List.of(),
            Rocm.dbgapi(),
            Checkout.shared("cores/gfx1100.gpucore"),
            "wave 2",
            "disassemble");
    assertThat(result.out()).contains("s_and_not1_b32 exec_lo, exec_lo, s1");
  }

  @Test
  void aSparseCoreOf50GigabytesOpensInASmallHeap() {
    long size = 50L << 30;
    Path core = Cores.synthetic(folder.resolve("huge"), 8, size);

    Command.Result result =
        batch(
            List.of("-Xmx256m"),
            Rocm.dbgapi(),
            core,
            "info waves",
            "x/1db " + (Cores.BUFFER + size - 1));

    assertThat(answers(result).getFirst().getAsJsonArray("waves")).hasSize(8);
    assertThat(answers(result).getLast().get("values")).hasToString("[\"42\"]");
  }

  @ParameterizedTest
  @CsvSource({"crash,crashed in", "abort,crashed in", "hang,has not returned from"})
  void aLibraryThatCrashesOrHangsEndsTheEngineWithADiagnosis(String mischief, String diagnosis)
      throws IOException {
    Path library = Rocm.compileFixture("impostor", "-shared", "-DMISCHIEF=" + mischief);
    String patience = mischief.equals("hang") ? "2" : "60";
    List<String> options =
        List.of(
            "-Dlanescope.dbgapi.patience=" + patience, "-XX:ErrorFile=" + folder.resolve("report"));

    Command.Result result = batch(options, library, Cores.ofProbe(Architecture.GFX90A));

    assertThat(result.err()).contains("ROCdbgapi " + diagnosis + " amd_dbgapi_process_attach");
    assertThat(result.status()).isEqualTo(70);
  }

  @Test
  void terminationWithAnOpenCoreIsOrderly() throws IOException, InterruptedException {
    Process engine =
        new ProcessBuilder(
                Cores.debugCommand(List.of(), Rocm.dbgapi(), Cores.ofProbe(Architecture.GFX90A)))
            .redirectErrorStream(true)
            .start();
    try (BufferedReader output = engine.inputReader()) {
      assertThat(output.readLine()).startsWith("Stopped: assert trap");
      engine.toHandle().destroy();
      assertThat(engine.waitFor(Duration.ofMinutes(1))).isTrue();
      assertThat(engine.exitValue()).as("SIGTERM").isEqualTo(143);
    } finally {
      engine.destroyForcibly();
    }
  }
}
