package org.lanescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.testkit.Command;

/** {@code lanescope capture}, alone and with Open MPI on either side of it. */
class CaptureTest {
  private static final List<String> MPIRUN =
      List.of(
          "mpirun",
          "--allow-run-as-root",
          "--oversubscribe",
          "--mca",
          "oob_tcp_if_include",
          "lo",
          "-H",
          "localhost:2",
          "-n",
          "2");

  /** Writes to the file that it is given, as an agent too old to replace %p does. */
  private static final List<String> OLD_AGENT =
      List.of(
          "sh",
          "-c",
          "for word in $ROCM_DEBUG_AGENT_OPTIONS; do case $word in --output=*) echo $$"
              + " >>\"${word#*=}\";; esac; done");

  @TempDir Path folder;

  private List<String> capture(String... options) {
    return CommandLineTest.command(
        Stream.concat(
                Stream.of("capture", "--output", folder.resolve("logs")), Arrays.stream(options))
            .toArray());
  }

  @SafeVarargs
  private static Command.Result run(List<String>... parts) {
    return Command.run(Stream.of(parts).flatMap(List::stream).toList(), "");
  }

  @Test
  void withoutAnAgentItWarnsAndStillRunsTheCommand() {
    Command.Result result =
        run(
            List.of("env", "HSA_TOOLS_LIB=libmine.so"),
            capture("-p", "--save-code-objects", "--"),
            List.of("sh", "-c", "echo \"$HSA_TOOLS_LIB|$ROCM_DEBUG_AGENT_OPTIONS\"; exit 7"));
    assertThat(result.status()).isEqualTo(7);
    assertThat(result.err()).contains("ROCdebug-agent was not found");
    assertThat(result.out())
        .contains(
            "libmine.so librocm-debug-agent.so.2|",
            "--precise-memory",
            ".%p.log",
            "--save-code-objects=" + folder.resolve("logs/code-objects"));
    assertThat(folder.resolve("logs/code-objects")).isDirectory();
  }

  @Test
  void theCommandCanBeSentSigquit() {
    assertThat(run(capture("--"), List.of("grep", "SigBlk", "/proc/self/status")).out())
        .matches("SigBlk:\\s+0+\n");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void eachRankGetsItsOwnFileEvenFromAnOldAgent(boolean mpirunOutside) throws IOException {
    Path agent = Files.createFile(folder.resolve("librocm-debug-agent.so.2.0.3"));
    List<String> environment = List.of("env", "HSA_TOOLS_LIB=" + agent);
    Command.Result result =
        mpirunOutside
            ? run(environment, MPIRUN, capture("--"), OLD_AGENT)
            : run(environment, capture("--"), MPIRUN, OLD_AGENT);
    assertThat(result.status()).as(result.err()).isZero();
    for (int rank = 0; rank < 2; rank++) {
      String part = ".rank" + rank + ".";
      try (Stream<Path> files = Files.list(folder.resolve("logs"))) {
        assertThat(files.filter(file -> file.toString().contains(part)))
            .singleElement()
            .satisfies(
                file ->
                    assertThat(file.toString())
                        .endsWith(part + Files.readString(file).strip() + ".log"));
      }
    }
  }

  @Test
  void refusesWhatWouldAbortTheProgram() {
    assertThat(run(capture("--log-level", "loud", "--", "true")).err()).contains("log level loud");
    assertThat(run(capture("--", "/no/such/command")).status()).isEqualTo(127);
  }
}
