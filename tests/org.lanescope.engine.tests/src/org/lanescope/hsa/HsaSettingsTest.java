package org.lanescope.hsa;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.testkit.Command;

/** Reading, changing, checking and exporting the settings. */
class HsaSettingsTest {
  @TempDir Path folder;

  private Optional<InstalledAgent> agent(String version, String usage) throws IOException {
    Path real =
        Files.writeString(
            Files.createDirectories(folder.resolve("lib"))
                .resolve("librocm-debug-agent.so." + version),
            usage);
    Files.createSymbolicLink(real.resolveSibling(ToolLibraries.AGENT), real);
    return InstalledAgent.find(Map.of("ROCM_PATH", folder.toString()));
  }

  private List<SettingsCheck.Problem> problems(
      String options, SettingsCheck.Use use, Optional<InstalledAgent> installed) {
    return new SettingsCheck(
            new HsaSettings(Map.of(AgentOptions.VARIABLE, options)).withAgent(installed),
            folder,
            use,
            installed)
        .problems();
  }

  /** The getopt command is the C library's parser, which the agent uses. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "-ap",
        "-o out.log -a",
        "-oout.log",
        "--out=a=b --al",
        "-l info -sdir",
        "--precise-m",
        "--precise",
        "--all=1",
        "-x",
        "-ah"
      })
  void optionsAreReadAsGetoptDoes(String text) {
    List<String> command =
        new ArrayList<>(
            List.of(
                "getopt",
                "-u",
                "-o",
                "as::o:dpl:ecz",
                "-l",
                "all,save-code-objects::,output:,disable-linux-signals,precise-memory,log-level:,precise-alu-exceptions,load-all-code-objects,lazy",
                "--"));
    command.addAll(List.of(text.split(" ", -1)));
    Command.Result getopt = Command.run(command, "");
    AgentOptions options = AgentOptions.parse(text);
    assertThat(options.unknown().isEmpty()).isEqualTo(getopt.status() == 0);
    assertThat(options.values())
        .isEqualTo(AgentOptions.parse(getopt.out().replaceFirst("--\\s*$", "")).values());
    assertThat(AgentOptions.parse(options.toString())).isEqualTo(options);
  }

  @Test
  void theUsersOwnToolsAndVariablesAreKept() {
    Map<String, String> own =
        Map.of(ToolLibraries.VARIABLE, "libfirst.so \"/my tools/libsecond.so\"", "PATH", "/bin");
    HsaSettings settings = Preset.EXACT_FAULT.applyTo(new HsaSettings(own), Optional.empty());
    assertThat(settings.tools().names())
        .containsExactly("libfirst.so", "/my tools/libsecond.so", ToolLibraries.AGENT);
    assertThat(settings.ours())
        .containsEntry(AgentOptions.VARIABLE, "--precise-memory")
        .doesNotContainKey("PATH");
    assertThat(settings.withoutAgent().environment()).containsAllEntriesOf(own);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "-h;-h",
        "--colour;--colour",
        "-e;ROCm 7.0",
        "-o;no value",
        "-l loud;loud",
        "-s absent;Create",
        "-o absent/log;Create",
        "-o lib;is a folder",
        "-o my log;spaces"
      })
  void whatWouldAbortTheProgramIsFatal(String options, String complaint) throws IOException {
    assertThat(problems(options, SettingsCheck.Use.RUN, agent("2.0.4", "-p, --precise-memory")))
        .first()
        .matches(problem -> problem.fatal() && problem.message().contains(complaint));
  }

  @Test
  void whatTheInstalledAgentHasIsAccepted() throws IOException {
    Optional<InstalledAgent> installed =
        agent("2.2.1", "--precise-memory --precise-alu-exceptions");
    assertThat(problems("-a -p -e -s -o log.%p", SettingsCheck.Use.RUN, installed)).isEmpty();
    assertThat(problems("", SettingsCheck.Use.DEBUG_GPU, installed))
        .singleElement()
        .matches(SettingsCheck.Problem::fatal);
  }

  @Test
  void aPresetLeavesOutWhatAnOldAgentLacks() throws IOException {
    assertThat(
            Preset.EXACT_FAULT
                .applyTo(new HsaSettings(Map.of()), agent("2.0.1", ""))
                .agentOptions()
                .values())
        .isEmpty();
  }

  @Test
  void valuesStayTextInEveryExport() {
    Map<String, String> variables = Map.of("HSA_COREDUMP_PATTERN", "it's $(echo no) `x`,\"%p\"\\");
    String value = variables.get("HSA_COREDUMP_PATTERN");
    assertThat(
            Command.output(
                "sh", "-c", Export.SHELL.of(variables) + "\nprintenv HSA_COREDUMP_PATTERN"))
        .isEqualTo(value + "\n");
    assertThat(
            Command.output(
                "sh",
                "-c",
                "srun() { \"$@\"; }\n"
                    + Export.SRUN.of(variables)
                    + " printenv HSA_COREDUMP_PATTERN"))
        .isEqualTo(value + "\n");
    assertThat(Command.output("sh", "-c", "printf '%s|' " + Export.CONTAINER.of(variables)))
        .isEqualTo("--env|HSA_COREDUMP_PATTERN=" + value + "|");
  }

  @Test
  void theRankScriptServesAsSlurmsTaskProlog() throws IOException {
    Capture capture =
        new Capture(new HsaSettings(Map.of(AgentOptions.VARIABLE, "-a")), "/logs", false);
    Path script = Files.writeString(folder.resolve("prolog"), capture.rankScript());
    assertThat(Command.output("env", "SLURM_PROCID=7", "SLURM_TASK_PID=99", "sh", script))
        .matches(
            "export ROCM_DEBUG_AGENT_OPTIONS=--all"
                + " --output=/logs/agent\\.[^.]+\\.rank7\\.99\\.log\n");
  }
}
