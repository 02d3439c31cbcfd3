package org.lanescope.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.cli.CommandLineTest;
import org.lanescope.testkit.Hip;

/** Names are readable with and without DWARF, fold in text, and are matched by their plain part. */
class NameDisplayTest {
  private static final String WHOLE =
      "reduce<PolicyOfTheReduction<TileOfSharedMemory<float, 256>, TileOfSharedMemory<double, 64>>,"
          + " int>";

  @ParameterizedTest
  @ValueSource(strings = {"-g", "-g0"})
  void aStackOfTemplatesAndLambdas(String debugInfo) {
    Path code =
        Hip.fixture("names/nested.hip")
            .flags("-nogpuinc", "-nogpulib", "-std=c++20", debugInfo)
            .codeObject();

    String text =
        org.lanescope.testkit.Command.output(
                CommandLineTest.command(
                    "debug",
                    "--batch",
                    "-ex",
                    "break square",
                    "-ex",
                    "run",
                    "-ex",
                    "continue",
                    "-ex",
                    "backtrace",
                    "-ex",
                    "set print fold-names off",
                    "-ex",
                    "info dispatches",
                    "--block",
                    "1",
                    code,
                    "[1]"),
                "")
            .replace("> >", ">>");

    assertThat(text)
        .doesNotContain("_Z")
        .contains(
            "square<int> at",
            "square<double> at",
            "operator()<int> at",
            "reduce<PolicyOfTheReduction<");
    assertThat(text.lines().filter(line -> line.contains(WHOLE)))
        .singleElement()
        .isEqualTo(text.lines().toList().getLast());
  }
}
