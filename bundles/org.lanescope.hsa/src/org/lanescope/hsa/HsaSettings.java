package org.lanescope.hsa;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * An environment, read and changed as HSA tool settings. Variables that are not ours pass through
 * untouched, so it round-trips with any other editor of the same environment.
 */
public record HsaSettings(Map<String, String> environment) {
  public HsaSettings {
    environment = Map.copyOf(environment);
  }

  public ToolLibraries tools() {
    return ToolLibraries.parse(environment.getOrDefault(ToolLibraries.VARIABLE, ""));
  }

  public AgentOptions agentOptions() {
    return AgentOptions.parse(environment.getOrDefault(AgentOptions.VARIABLE, ""));
  }

  public boolean usesAgent() {
    return tools().agent().isPresent();
  }

  public Optional<String> get(HsaVariable variable) {
    return Optional.ofNullable(environment.get(variable.name()));
  }

  /** Empty text removes the variable. */
  public HsaSettings with(HsaVariable variable, String value) {
    return set(variable.name(), value);
  }

  public HsaSettings with(ToolLibraries tools) {
    return set(ToolLibraries.VARIABLE, tools.toString());
  }

  public HsaSettings with(AgentOptions options) {
    return set(AgentOptions.VARIABLE, options.toString());
  }

  /** With the agent, by its path if it was found, and with what it needs. */
  public HsaSettings withAgent(Optional<InstalledAgent> installed) {
    return with(tools()
            .withAgent(installed.map(agent -> agent.path().toString()).orElse(ToolLibraries.AGENT)))
        .with(HsaVariable.HSA_ENABLE_DEBUG, "1");
  }

  /** The agent's options stay, as they do nothing without it. */
  public HsaSettings withoutAgent() {
    return with(tools().withoutAgent());
  }

  /**
   * With GPU cores off, as they take tens of gigabytes for each rank, unless the user has said
   * otherwise.
   */
  public HsaSettings withoutUnaskedCores() {
    HsaVariable off = HsaVariable.HSA_DISABLE_COREDUMP_ON_EXCEPTION;
    return get(HsaVariable.HSA_COREDUMP_PATTERN).or(() -> get(off)).isPresent()
        ? this
        : with(off, "1");
  }

  /** Only the variables that this package knows, by name. */
  public SortedMap<String, String> ours() {
    SortedMap<String, String> ours = new TreeMap<>(environment);
    ours.keySet()
        .retainAll(
            Stream.concat(
                    Stream.of(ToolLibraries.VARIABLE, AgentOptions.VARIABLE),
                    Arrays.stream(HsaVariable.values()).map(HsaVariable::name))
                .toList());
    return ours;
  }

  private HsaSettings set(String name, String value) {
    Map<String, String> changed = new HashMap<>(environment);
    changed.compute(name, (_, _) -> value.isEmpty() ? null : value);
    return new HsaSettings(changed);
  }
}
