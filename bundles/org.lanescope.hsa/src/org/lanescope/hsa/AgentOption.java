package org.lanescope.hsa;

import java.util.List;

/** The options of ROCdebug-agent. Its {@code --help} is left out, as that aborts the program. */
public enum AgentOption {
  ALL("all", 'a', Argument.NONE, "", "Print every wave, not only those that faulted"),
  OUTPUT("output", 'o', Argument.REQUIRED, "", "Write to this file instead of standard error"),
  SAVE_CODE_OBJECTS(
      "save-code-objects",
      's',
      Argument.OPTIONAL,
      "",
      "Save the code objects in this folder, for source lines later"),
  PRECISE_MEMORY(
      "precise-memory",
      'p',
      Argument.NONE,
      "ROCm 5.7",
      "Stop at the very instruction of a memory fault; several times slower"),
  PRECISE_ALU_EXCEPTIONS(
      "precise-alu-exceptions",
      'e',
      Argument.NONE,
      "ROCm 7.0",
      "Stop at the very instruction of an arithmetic exception"),
  DISABLE_LINUX_SIGNALS(
      "disable-linux-signals",
      'd',
      Argument.NONE,
      "",
      "Leave SIGQUIT alone, so that it prints no waves"),
  LOG_LEVEL("log-level", 'l', Argument.REQUIRED, "", "How much the agent says about itself"),
  LOAD_ALL_CODE_OBJECTS(
      "load-all-code-objects",
      'c',
      Argument.NONE,
      "a release after ROCm 7.0",
      "Read every code object as it is loaded"),
  LAZY(
      "lazy",
      'z',
      Argument.NONE,
      "a release after ROCm 7.0",
      "Read code objects only for a report");

  public static final List<String> LOG_LEVELS =
      List.of("none", "error", "warning", "info", "verbose");

  /** Whether an option takes a value. */
  public enum Argument {
    NONE,
    OPTIONAL,
    REQUIRED
  }

  private final String longName;
  private final char letter;
  private final Argument argument;
  private final String since;
  private final String description;

  AgentOption(String longName, char letter, Argument argument, String since, String description) {
    this.longName = longName;
    this.letter = letter;
    this.argument = argument;
    this.since = since;
    this.description = description;
  }

  /** Such as {@code --all}. */
  public String flag() {
    return "--" + longName;
  }

  public char letter() {
    return letter;
  }

  public Argument argument() {
    return argument;
  }

  /** The first release that has it; empty if every agent 2.x does. */
  public String since() {
    return since;
  }

  public String description() {
    return description;
  }
}
