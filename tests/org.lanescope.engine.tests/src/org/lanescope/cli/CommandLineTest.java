package org.lanescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Llvm;

/** Runs the {@code lanescope} command as a script would. */
public class CommandLineTest {
  private static final String SOURCE = "stepping.hip";

  private final Path program = ConsoleDriver.fixture(SOURCE).executable();

  /** The command that starts {@code lanescope} with these arguments. */
  public static List<String> command(Object... arguments) {
    Stream<String> java =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "--enable-native-access=ALL-UNNAMED",
            "--sun-misc-unsafe-memory-access=allow",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName());
    return Stream.concat(java, Arrays.stream(arguments).map(String::valueOf)).toList();
  }

  private static Command.Result typing(String input, Object... arguments) {
    return Command.run(command(arguments), input);
  }

  private static Command.Result lanescope(Object... arguments) {
    return typing("", arguments);
  }

  private static void assertRefused(Command.Result result, String complaint) {
    assertThat(result.status()).isNotZero();
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains(complaint).doesNotContain("Exception", "\tat ");
  }

  @Test
  void theVersionIsThatOfTheFeature() throws IOException {
    Command.Result result = lanescope("--version");
    assertThat(result.status()).isZero();
    assertThat(result.out()).startsWith("lanescope ").hasLineCount(1);
    assertThat(
            Files.readString(Checkout.root().resolve("features/org.lanescope.feature/feature.xml")))
        .contains("version=\"%s.qualifier\"".formatted(result.out().strip().split(" ")[1]));
  }

  @Test
  void runPassesArgumentsOnAndGivesTheProgramsStatus(@TempDir Path folder) throws IOException {
    Path copy = Files.copy(program, folder.resolve("mon programme é"));
    assertThat(lanescope("run", "--arch", "gfx1030", copy, "--arch", "@x", "-h"))
        .isEqualTo(
            new Command.Result(
                3, "results 394 -4\nargument [--arch]\nargument [@x]\nargument [-h]\n", ""));
  }

  @Test
  void aJsonBatchPrintsOneObjectForEachCommandAndNothingElse(@TempDir Path folder)
      throws IOException {
    Path script =
        Files.writeString(
            folder.resolve("commands"),
            "\uFEFF# Saved on Windows.\r\nrun\r\n\r\nprint/x $exec\r\n");
    Command.Result result =
        lanescope(
            "debug",
            "--batch",
            "--json",
            "-ex",
            "tbreak " + SOURCE + ":" + ConsoleDriver.line(SOURCE, "even"),
            "-x",
            script,
            "-ex",
            "wave 77",
            "-ex",
            "continue",
            program);
    List<JsonObject> answers =
        result.out().lines().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
    assertThat(answers)
        .extracting(answer -> answer.keySet().iterator().next())
        .containsExactly("breakpoint", "stop", "value", "error", "exit");
    assertThat(answers.get(2).get("value").getAsString()).isEqualTo("0x5555555555555555");
    assertThat(result.err()).contains("results 394 -4");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void commandsCanBePipedIn() {
    Command.Result result =
        typing(
            "break triple\nrun\nbacktrace\nquit\nrun\n", "debug", "--resident-waves", "2", program);
    assertThat(result.out())
        .containsOnlyOnce("Stopped: breakpoint 1. Waves here: 2 of 2.")
        .contains("int tripled = value * 3;", "walk at stepping.hip");
    assertThat(result.status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void disassemblePrintsWhatLlvmObjdumpDoes(String architecture) {
    Path object = Hip.fixture("debugger/" + SOURCE).arch(architecture).codeObject();
    List<String> expected =
        Pattern.compile("(?m)^\t(.*?)\\s*// 0*(\\p{XDigit}+):")
            .matcher(Llvm.V22.run("llvm-objdump", "-d", object))
            .results()
            .map(found -> "0x" + found.group(2).toLowerCase(Locale.ROOT) + ": " + found.group(1))
            .toList();
    List<String> printed = lanescope("disassemble", object).out().lines().toList();
    assertThat(printed).contains("walk:", "triple:");
    assertThat(printed.stream().filter(line -> line.startsWith("0x")))
        .isNotEmpty()
        .containsExactlyElementsOf(expected);
  }

  @Test
  void badInputGetsAMessageAndNoStackTrace(@TempDir Path folder) throws IOException {
    Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(Files.readAllBytes(program), 5000));
    assertRefused(lanescope("disassemble", cut), "cut");
    assertRefused(lanescope("disassemble", "--arch", "gfx942", program), "gfx90a");
    assertRefused(lanescope("disassemble", "/bin/true"), "no GPU code");
    assertRefused(lanescope("run", "--arch", "gfx7", program), "gfx7");
    assertRefused(lanescope("run", folder.resolve("absent")), "absent");
    assertRefused(lanescope("debug", "-x", folder.resolve("absent"), program), "absent");
    assertRefused(lanescope("debug", "--target", "gpu", "-ex", "run", program), "simulator");
    assertRefused(lanescope("fly"), "--help");
  }
}
