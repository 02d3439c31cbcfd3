package org.lanescope.hsa;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Finds the settings that would abort the program, lose its report or mislead its user.
 *
 * @param directory the program's working directory
 */
public record SettingsCheck(
    HsaSettings settings, Path directory, Use use, Optional<InstalledAgent> installed) {
  /** How the program is started. */
  public enum Use {
    /** On a GPU, with no GPU debugger. A debugger of the host code alone is fine. */
    RUN,
    /** On the simulator, which plays the newest agent. */
    SIMULATE,
    /** Under a GPU debugger. */
    DEBUG_GPU
  }

  /** A trap and its cure, in whole sentences. A fatal one must stop the launch. */
  public record Problem(boolean fatal, String message) {}

  /** The fatal ones first. */
  public List<Problem> problems() {
    List<Problem> found = new ArrayList<>();
    checkVariables(found);
    if (settings.usesAgent()) {
      checkAgent(found);
      checkOptions(found);
      checkPaths(found);
    }
    found.sort(Comparator.comparing(problem -> !problem.fatal()));
    return found;
  }

  private void checkVariables(List<Problem> found) {
    if (settings.tools().names().stream().anyMatch(name -> name.matches(".*\\.so[\\d.]*:.*"))) {
      found.add(
          new Problem(
              true,
              "HSA_TOOLS_LIB separates libraries with spaces. With a colon none of them loads."));
    }
    if (is(HsaVariable.HSA_DISABLE_COREDUMP_ON_EXCEPTION, "1")
        && settings.get(HsaVariable.HSA_COREDUMP_PATTERN).isPresent()) {
      found.add(
          new Problem(
              false,
              "HSA_COREDUMP_PATTERN does nothing while HSA_DISABLE_COREDUMP_ON_EXCEPTION is 1."));
    }
    if (is(HsaVariable.HSA_ENABLE_VM_FAULT_MESSAGE, "0")) {
      found.add(
          new Problem(
              false,
              "With HSA_ENABLE_VM_FAULT_MESSAGE=0 the faulting address is not printed, so no lane"
                  + " can be tested against it."));
    }
  }

  private void checkAgent(List<Problem> found) {
    if (use == Use.DEBUG_GPU) {
      found.add(
          new Problem(
              true,
              "The debug agent is itself a GPU debugger, and a process can have only one. Turn the"
                  + " agent off, or use Run."));
    }
    if (use == Use.SIMULATE) {
      return;
    }
    if (installed.isEmpty()) {
      found.add(
          new Problem(
              false,
              "ROCdebug-agent was not found here, and without it a crash on a GPU prints no waves."
                  + " Install rocm-debug-agent, or set ROCM_PATH. The simulator needs neither."));
    }
    if (!is(HsaVariable.HSA_ENABLE_DEBUG, "1")) {
      found.add(
          new Problem(
              false,
              "Set HSA_ENABLE_DEBUG=1: older agents need it, and gfx90a loses workgroup ids without"
                  + " it."));
    }
    if (is(HsaVariable.HSA_TOOLS_REPORT_LOAD_FAILURE, "0")) {
      found.add(
          new Problem(
              false,
              "With HSA_TOOLS_REPORT_LOAD_FAILURE=0 nothing tells you if the agent fails to"
                  + " load."));
    }
    if (settings.get(HsaVariable.HSA_COREDUMP_PATTERN).isPresent()) {
      found.add(
          new Problem(
              false,
              "Most releases of the agent keep the runtime from writing a GPU core. For a core,"
                  + " turn the agent off."));
    }
    if (settings.agentOptions().has(AgentOption.ALL)
        && installed.filter(agent -> !agent.resumesAfterDump()).isPresent()) {
      found.add(
          new Problem(
              false,
              "This agent may leave the waves stopped after SIGQUIT, so expect one dump and then"
                  + " end the program."));
    }
  }

  private void checkOptions(List<Problem> found) {
    AgentOptions options = settings.agentOptions();
    options
        .unknown()
        .forEach(
            word ->
                found.add(
                    new Problem(
                        true,
                        "The agent aborts the program at its option " + word + ". Remove it.")));
    options
        .values()
        .forEach(
            (option, value) -> {
              if (option.argument() == AgentOption.Argument.REQUIRED && value.isEmpty()) {
                found.add(
                    new Problem(
                        true,
                        "The agent aborts the program if "
                            + option.flag()
                            + " has no value. Give it one."));
              }
              if (use != Use.SIMULATE
                  && !option.since().isEmpty()
                  && installed.filter(agent -> agent.supports(option)).isEmpty()) {
                found.add(
                    installed.isPresent()
                        ? new Problem(
                            true,
                            "The installed agent aborts the program at "
                                + option.flag()
                                + ", which came with "
                                + option.since()
                                + ". Remove it.")
                        : new Problem(
                            false,
                            option.flag()
                                + " came with "
                                + option.since()
                                + "; an older agent aborts the program at it."));
              }
            });
    options
        .valueOf(AgentOption.LOG_LEVEL)
        .filter(level -> !AgentOption.LOG_LEVELS.contains(level))
        .ifPresent(
            level ->
                found.add(
                    new Problem(
                        true,
                        "The agent aborts the program at the log level "
                            + level
                            + ". Use one of "
                            + String.join(", ", AgentOption.LOG_LEVELS)
                            + ".")));
    if (options.has(AgentOption.LAZY) && options.has(AgentOption.LOAD_ALL_CODE_OBJECTS)) {
      found.add(new Problem(true, "The agent takes --lazy or --load-all-code-objects, not both."));
    }
    if (!options.strayWords().isEmpty()) {
      found.add(
          new Problem(
              true,
              "The agent splits its options at spaces, even in quotes, and would drop \""
                  + options.strayWords().getFirst()
                  + "\". Use paths without spaces."));
    }
  }

  private void checkPaths(List<Problem> found) {
    AgentOptions options = settings.agentOptions();
    options
        .valueOf(AgentOption.SAVE_CODE_OBJECTS)
        .ifPresent(folder -> requireFolder(folder, found));
    options
        .valueOf(AgentOption.OUTPUT)
        .ifPresent(
            file -> {
              requireFolder(file.substring(0, file.lastIndexOf('/') + 1), found);
              if (folderAt(file).isPresent()) {
                found.add(
                    new Problem(
                        true,
                        "The agent aborts the program if its output "
                            + file
                            + " is a folder. Name a file."));
              }
              if (file.contains("%") && !expandsTokens()) {
                found.add(
                    new Problem(
                        false,
                        "Before version 2.2 the agent does not replace % in "
                            + file
                            + ", so processes share one file. Start them with lanescope capture."));
              }
            });
  }

  private void requireFolder(String folder, List<Problem> found) {
    if (!(folder.contains("%") && expandsTokens())
        && folderAt(folder).filter(Files::isWritable).isEmpty()) {
      found.add(
          new Problem(
              true,
              "The agent aborts the program unless it can write in "
                  + (folder.isEmpty() ? directory : folder)
                  + ". Create that folder."));
    }
  }

  private Optional<Path> folderAt(String path) {
    try {
      return Optional.of(directory.resolve(path)).filter(Files::isDirectory);
    } catch (InvalidPathException _) {
      return Optional.empty();
    }
  }

  private boolean expandsTokens() {
    return use == Use.SIMULATE || installed.map(InstalledAgent::expandsTokens).orElse(true);
  }

  private boolean is(HsaVariable variable, String value) {
    return settings.get(variable).filter(value::equals).isPresent();
  }
}
