package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.cli.CommandLineTest;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Command;

/** A client that we did not write: Emacs's dap-mode, with the manual's own configuration. */
@Tag("full")
class EmacsTest {
  private static final String SOURCE = "stepping.hip";

  @Test
  void dapModeStopsStepsAndShowsTheOutput(@TempDir Path home) throws IOException {
    String manual = Files.readString(Checkout.root().resolve("docs/other-editors.md"));
    Path setUp = Files.writeString(home.resolve("init.el"), manual.split("```(elisp)?")[1]);
    String engine =
        CommandLineTest.command().stream()
            .map(word -> "'" + word + "'")
            .collect(Collectors.joining(" "));
    Files.writeString(home.resolve("lanescope"), "#!/bin/sh\nexec " + engine + " \"$@\"\n")
        .toFile()
        .setExecutable(true);

    String shown =
        Command.output(
            "env",
            "HOME=" + home,
            "PATH=" + home + ":" + System.getenv("PATH"),
            "PROGRAM=" + ConsoleDriver.fixture(SOURCE).executable(),
            "SOURCE=" + Checkout.fixture("debugger/" + SOURCE),
            "LINE=" + ConsoleDriver.line(SOURCE, "call"),
            "emacs",
            "--batch",
            "--eval=(progn (setq native-comp-deferred-compilation nil) (package-initialize))",
            "--load=" + setUp,
            "--load=" + Checkout.fixture("dap/session.el"));

    assertThat(shown.lines().toList())
        .containsSubsequence(
            List.of(
                at("call"),
                at("triple-first"),
                at("triple-return"),
                "tripled + blockDim.x = 128",
                "results 394 -4"));
  }

  private static String at(String marker) {
    return "at " + SOURCE + ":" + ConsoleDriver.line(SOURCE, marker);
  }
}
