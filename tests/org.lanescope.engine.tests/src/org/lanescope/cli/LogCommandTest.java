package org.lanescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.Recording;
import org.lanescope.core.Target;
import org.lanescope.isa.IsaDisassembler;
import org.lanescope.report.read.LogReader;
import org.lanescope.testkit.Command;

/** From a fault on the simulator, through the agent's log, to the line and the lane. */
class LogCommandTest {
  private static final String SOURCE = "trouble.hip";
  private static final Path PROGRAM = ConsoleDriver.fixture(SOURCE).optimize(2).executable();

  @TempDir static Path captured;
  @TempDir Path elsewhere;

  @BeforeAll
  static void crash() throws IOException {
    Path saved = Files.createDirectory(captured.resolve("code-objects"));
    Stream<String> settings =
        Stream.of(
            "env",
            "HSA_TOOLS_LIB=librocm-debug-agent.so.2",
            "ROCM_DEBUG_AGENT_OPTIONS=-o " + log() + " -s " + saved);
    Command.run(
        Stream.concat(settings, CommandLineTest.command("run", PROGRAM, "wild").stream()).toList(),
        "");
  }

  private static Path log() {
    return captured.resolve("agent.node1.rank3.4711.log");
  }

  private static List<LoadedCodeObject> codeFor(Path log, Path program, String remark) {
    Recording.Opened opened =
        LogReader.open(
            new Recording.Log(List.of(log), program, List.of()),
            IsaDisassembler::of,
            Recording.Progress.NONE);
    try (Target target = opened.target()) {
      assertThat(String.join("\n", opened.remarks())).matches(remark);
      return target.codeObjects();
    }
  }

  @Test
  void aCapturedFolderGivesTheLineAndTheLane() {
    JsonObject report =
        JsonParser.parseString(
                Command.output(CommandLineTest.command("report", "--json", captured), ""))
            .getAsJsonObject();
    JsonObject suspect = report.getAsJsonArray("suspects").get(0).getAsJsonObject();
    assertThat(suspect.get("line").getAsInt()).isEqualTo(ConsoleDriver.line(SOURCE, "wild"));
    assertThat(suspect.get("lanes"))
        .isEqualTo(JsonParser.parseString("[{wave: 1, lane: 5, address: '0x0', rank: 3}]"));
    assertThat(report.getAsJsonArray("warnings")).isEmpty();
    assertThat(codeFor(log(), null, "")).hasSize(1);
  }

  @Test
  void onlyTheCodeThatRanIsUsed() throws IOException {
    String text = Files.readString(log());
    Path moved = Files.writeString(elsewhere.resolve("log"), text);
    Path otherCode =
        Files.writeString(
            elsewhere.resolve("other"), text.replaceFirst("_store_dword v", "_store_short v"));
    assertThat(codeFor(moved, null, "")).isEmpty();
    assertThat(codeFor(moved, PROGRAM, "")).hasSize(1);
    assertThat(codeFor(otherCode, PROGRAM, "Nothing that was given matches.*")).isEmpty();
    assertThat(
            codeFor(
                moved,
                ConsoleDriver.fixture(SOURCE).optimize(0).executable(),
                "Nothing that was given matches.*"))
        .isEmpty();
  }

  @Test
  void theConsoleInspectsALog() {
    Command.Result result =
        Command.run(
            CommandLineTest.command(
                "debug",
                "--open",
                log(),
                "--batch",
                "-ex",
                "info dispatches",
                "-ex",
                "info lanes",
                "-ex",
                "disassemble",
                "-ex",
                "print $v200",
                "-ex",
                "continue"),
            "");
    assertThat(result.out())
        .contains("memory violation", "*place = 1;", "s_load_dword", "s_endpgm")
        .doesNotContain("not launched", "(-1");
    assertThat(result.out() + result.err())
        .contains("the log does not hold it", "this is a crash log");
  }

  @Test
  void standardInputIsReadAndNothingRecognisedIsAnError() throws IOException {
    assertThat(Command.output(CommandLineTest.command("report", "-"), Files.readString(log())))
        .contains("wave 1, lane 5: 0x0");
    Command.Result nothing =
        Command.run(CommandLineTest.command("report", "--json", "-"), "All went well.\n");
    assertThat(nothing.status()).isEqualTo(1);
    assertThat(nothing.out()).isEmpty();
    assertThat(nothing.err()).contains("Nothing was recognised in standard input");
  }
}
