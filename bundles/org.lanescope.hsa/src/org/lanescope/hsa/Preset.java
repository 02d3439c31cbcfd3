package org.lanescope.hsa;

import java.util.Optional;

/**
 * The settings for a common need. Each leaves the user's other tools, paths and variables alone.
 */
public enum Preset {
  CATCH_A_CRASH("Catch a crash", "Print the waves that fault, at no cost in speed"),
  EXACT_FAULT(
      "Exact fault",
      "Also stop at the very instruction, one kernel at a time; several times slower"),
  FIND_A_HANG("Find a hang", "Print every wave when the program gets SIGQUIT");

  private final String label;
  private final String description;

  Preset(String label, String description) {
    this.label = label;
    this.description = description;
  }

  public String label() {
    return label;
  }

  public String description() {
    return description;
  }

  /** Options that the installed agent lacks are left out. */
  public HsaSettings applyTo(HsaSettings settings, Optional<InstalledAgent> installed) {
    boolean precise =
        this == EXACT_FAULT
            && installed.map(agent -> agent.supports(AgentOption.PRECISE_MEMORY)).orElse(true);
    AgentOptions options =
        settings
            .agentOptions()
            .withoutUnknown()
            .with(AgentOption.PRECISE_MEMORY, precise ? "" : null)
            .with(AgentOption.ALL, this == FIND_A_HANG ? "" : null)
            .with(AgentOption.DISABLE_LINUX_SIGNALS, null);
    return settings
        .withAgent(installed)
        .with(options)
        .with(HsaVariable.AMD_SERIALIZE_KERNEL, this == EXACT_FAULT ? "3" : "")
        .withoutUnaskedCores();
  }
}
