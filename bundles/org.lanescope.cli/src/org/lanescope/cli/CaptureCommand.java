package org.lanescope.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.hsa.AgentOption;
import org.lanescope.hsa.AgentOptions;
import org.lanescope.hsa.Capture;
import org.lanescope.hsa.HsaSettings;
import org.lanescope.hsa.InstalledAgent;
import org.lanescope.hsa.SettingsCheck;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lanescope capture}. */
@Command(
    name = "capture",
    description = "Run a command with ROCdebug-agent loaded, and a report file for each process.",
    footer = {
      "",
      "Examples:",
      "  lanescope capture --output logs -- mpirun -n 8 ./solver",
      "  srun lanescope capture --precise-memory -- ./solver"
    })
final class CaptureCommand implements Callable<Integer> {
  private static final int NOT_RUNNABLE = 127;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "The folder for the reports, made if absent. The default is gpu-reports.")
  private Path output = Path.of("gpu-reports");

  @Option(
      names = {"-a", "--all"},
      description = "Print every wave, as finding a hang with SIGQUIT needs.")
  private boolean all;

  @Option(
      names = {"-s", "--save-code-objects"},
      arity = "0..1",
      fallbackValue = "",
      paramLabel = "DIR",
      description = "Save the code objects, for source lines; by default beside the reports.")
  private @Nullable String codeObjects;

  @Option(
      names = {"-p", "--precise-memory"},
      description = "Stop at the very instruction of a memory fault; several times slower.")
  private boolean preciseMemory;

  @Option(
      names = {"-e", "--precise-alu-exceptions"},
      description = "Likewise for arithmetic exceptions.")
  private boolean preciseAlu;

  @Option(
      names = {"-d", "--disable-linux-signals"},
      description = "Leave SIGQUIT alone.")
  private boolean noSignals;

  @Option(
      names = {"-c", "--load-all-code-objects"},
      description = "Read every code object as it is loaded.")
  private boolean eager;

  @Option(
      names = {"-z", "--lazy"},
      description = "Read code objects only for a report.")
  private boolean lazy;

  @Option(
      names = {"-l", "--log-level"},
      paramLabel = "LEVEL",
      description = "none, error, warning, info or verbose.")
  private @Nullable String logLevel;

  @Parameters(arity = "1..*", paramLabel = "COMMAND")
  private List<String> command = new ArrayList<>();

  @Override
  public Integer call() {
    Optional<InstalledAgent> installed = InstalledAgent.find(System.getenv());
    Capture capture =
        new Capture(
            settings(installed),
            folder(output),
            installed.map(InstalledAgent::expandsTokens).orElse(true));
    HsaSettings settings = capture.forProcess(Libc.hostName(), ProcessHandle.current().pid());
    for (SettingsCheck.Problem problem :
        new SettingsCheck(settings, Path.of("").toAbsolutePath(), SettingsCheck.Use.RUN, installed)
            .problems()) {
      if (problem.fatal()) {
        throw new LanescopeException(problem.message());
      }
      System.err.println("lanescope: warning: " + problem.message());
    }
    Map<String, String> variables = new HashMap<>(settings.ours());
    if (Capture.isLauncher(command.getFirst())) {
      variables.putAll(capture.launcherHooks(writeScript(capture)));
    }
    Libc.exec(command, variables);
    System.err.println(
        "lanescope: "
            + command.getFirst()
            + " cannot be run. Check that it exists and is executable.");
    return NOT_RUNNABLE;
  }

  private HsaSettings settings(Optional<InstalledAgent> installed) {
    HsaSettings given = new HsaSettings(System.getenv());
    AgentOptions options = given.agentOptions();
    Map<AgentOption, Boolean> switches =
        Map.of(
            AgentOption.ALL,
            all,
            AgentOption.PRECISE_MEMORY,
            preciseMemory,
            AgentOption.PRECISE_ALU_EXCEPTIONS,
            preciseAlu,
            AgentOption.DISABLE_LINUX_SIGNALS,
            noSignals,
            AgentOption.LOAD_ALL_CODE_OBJECTS,
            eager,
            AgentOption.LAZY,
            lazy);
    for (Map.Entry<AgentOption, Boolean> each : switches.entrySet()) {
      options = each.getValue() ? options.with(each.getKey(), "") : options;
    }
    if (logLevel != null) {
      options = options.with(AgentOption.LOG_LEVEL, logLevel.replaceAll("\\s", "_"));
    }
    if (codeObjects != null) {
      options =
          options.with(
              AgentOption.SAVE_CODE_OBJECTS,
              folder(
                  codeObjects.isEmpty() ? output.resolve("code-objects") : Path.of(codeObjects)));
    }
    return given.withAgent(installed).with(options).withoutUnaskedCores();
  }

  /** Makes the folder, and names it as the agent can take it. */
  private static String folder(Path path) {
    Path absolute = path.toAbsolutePath().normalize();
    String name =
        Stream.of(absolute, Path.of(".").resolve(Path.of("").toAbsolutePath().relativize(absolute)))
            .map(Path::toString)
            .filter(each -> !AgentOptions.hasSpace(each) && !each.contains("%"))
            .findFirst()
            .orElseThrow(
                () ->
                    new LanescopeException(
                        "The agent cannot write to \""
                            + path
                            + "\": it takes no space or % in a folder's name. Choose another."));
    try {
      Files.createDirectories(absolute);
    } catch (IOException e) {
      throw new LanescopeException(
          "The folder " + path + " cannot be made. Choose one that you may write in.", e);
    }
    return name;
  }

  /** In the reports' folder, which every node must see anyway. */
  private static String writeScript(Capture capture) {
    try {
      Path script =
          Files.createTempFile(
              Path.of(capture.folder()),
              ".per-rank",
              ".sh",
              PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      return Files.writeString(script, capture.rankScript()).toString();
    } catch (IOException e) {
      throw new LanescopeException(
          "Cannot write in "
              + capture.folder()
              + ": "
              + e.getMessage()
              + ". Choose another folder with --output.",
          e);
    }
  }
}
