package org.lanescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.Hip;

/** {@code --check} and {@code --findings}, in a process of their own. */
class CheckedRunTest {
  private static final String SOURCE = "checks/planted.hip";

  private final Path program = Hip.fixture(SOURCE).executable();

  private static Command.Result lanescope(Object... arguments) {
    return Command.run(CommandLineTest.command(arguments), "");
  }

  private static JsonArray findingsIn(Path file) throws IOException {
    return JsonParser.parseString(Files.readString(file))
        .getAsJsonObject()
        .getAsJsonArray("findings");
  }

  @Test
  void aRunFailsWithTheExplanationThatTheDebuggerGives(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("mes résultats.json");
    Command.Result run =
        lanescope(
            "run", "--check", "all", "--findings", file, program, "bug", "sumWithoutLoopBarrier");
    assertThat(run.status()).isEqualTo(1);
    assertThat(findingsIn(file)).hasSize(1);
    JsonObject finding = findingsIn(file).get(0).getAsJsonObject();
    assertThat(finding.get("kind").getAsString()).isEqualTo("race");
    assertThat(finding.get("file").getAsString()).endsWith(SOURCE);
    assertThat(Files.readAllLines(Checkout.fixture(SOURCE)).get(finding.get("line").getAsInt() - 1))
        .endsWith("finds race sumWithoutLoopBarrier");
    assertThat(finding.get("workgroup")).hasToString("[0,0,0]");
    assertThat(finding.get("workItem")).hasToString("[64,0,0]");

    String explanation = finding.get("explanation").getAsString();
    assertThat(run.err()).contains(explanation, "1 finding:");
    assertThat(
            lanescope(
                    "debug",
                    "--check",
                    "race,barrier",
                    "--batch",
                    "-ex",
                    "run",
                    program,
                    "bug",
                    "sumWithoutLoopBarrier")
                .out())
        .containsOnlyOnce("Stopped: " + explanation);
  }

  @Test
  void aRightProgramPassesWithAnEmptyList(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("findings.json");
    assertThat(
            lanescope("run", "--check", "all", "--findings", file, program, "mended", "halfATile"))
        .isEqualTo(new Command.Result(0, "", ""));
    assertThat(findingsIn(file)).isEmpty();
  }

  @Test
  void aBarrierThatNeverCompletesEndsTheRun(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("findings.json");
    assertThat(
            lanescope(
                    "run",
                    "--check",
                    "barrier",
                    "--findings",
                    file,
                    program,
                    "bug",
                    "waitsForWhatComesLater")
                .status())
        .isNotZero();
    assertThat(findingsIn(file).toString()).contains("never completes");
  }

  @Test
  void refusesAnUnknownCheckAndAMissingFolder(@TempDir Path folder) {
    Command.Result unknown = lanescope("run", "--check", "races", program);
    assertThat(unknown.status()).isNotZero();
    assertThat(unknown.err()).contains("There is no check \"races\"", "wait-count");
    assertThat(lanescope("run", "--findings", folder.resolve("no/file"), program).err())
        .contains("Name a file in a folder that exists.");
  }
}
