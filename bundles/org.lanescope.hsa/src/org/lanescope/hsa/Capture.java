package org.lanescope.hsa;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The settings that give each process of a job its own report in one folder. Agents before 2.2
 * cannot put a process id in a name, so where a launcher starts the ranks, a script names each
 * one's file.
 *
 * @param folder as the agent is told it: without spaces
 * @param tokens whether the agent replaces {@code %p}
 */
public record Capture(HsaSettings settings, String folder, boolean tokens) {
  /** Where launchers put a process's rank; the first that is set counts. */
  private static final List<String> RANK_VARIABLES =
      List.of("OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK", "SLURM_PROCID");

  private static final Set<String> LAUNCHERS =
      Set.of("mpirun", "mpiexec", "mpirun.openmpi", "mpiexec.openmpi", "orterun", "srun");

  /**
   * Run with a command it is a wrapper, as Open MPI wants; without, a task prolog, as Slurm does.
   */
  private static final String SCRIPT =
      """
      #!/bin/sh
      # Written by lanescope capture, to give each rank its own report. Delete it when the job has ended.
      %s
      rank=%s
      name=agent.$(uname -n | cut -d. -f1)${rank:+.rank$rank}.%s.log
      export ROCM_DEBUG_AGENT_OPTIONS=%s"$name"
      [ $# -eq 0 ] || exec "$@"
      printf 'export ROCM_DEBUG_AGENT_OPTIONS=%%s\\n' "$ROCM_DEBUG_AGENT_OPTIONS"
      """;

  public static boolean isLauncher(String program) {
    return LAUNCHERS.contains(program.substring(program.lastIndexOf('/') + 1));
  }

  /** The settings of one process, which has its rank in the environment if it has any. */
  public HsaSettings forProcess(String host, long pid) {
    String rank =
        RANK_VARIABLES.stream()
            .map(settings.environment()::get)
            .filter(value -> value != null && value.matches("\\d+"))
            .findFirst()
            .map(value -> ".rank" + value)
            .orElse("");
    String name = "agent." + (tokens ? "%h" : host) + rank + "." + (tokens ? "%p" : pid) + ".log";
    return settings.with(settings.agentOptions().with(AgentOption.OUTPUT, folder + "/" + name));
  }

  /** The script sets every variable itself, as mpirun passes none of them to other nodes. */
  public String rankScript() {
    String rank =
        RANK_VARIABLES.stream().map(name -> "${" + name + ":-").collect(Collectors.joining())
            + "}".repeat(RANK_VARIABLES.size());
    String options =
        (settings.agentOptions().with(AgentOption.OUTPUT, null) + " --output=" + folder + "/")
            .strip();
    return SCRIPT.formatted(
        Export.SHELL.of(settings.ours()), rank, "${SLURM_TASK_PID:-$$}", Export.quote(options));
  }

  /**
   * The variables that make launchers run the script for each rank, unless the user has their own.
   */
  public Map<String, String> launcherHooks(String script) {
    Map<String, String> hooks =
        new HashMap<>(Map.of("OMPI_MCA_orte_fork_agent", script, "SLURM_TASK_PROLOG", script));
    hooks.keySet().removeAll(settings.environment().keySet());
    return hooks;
  }
}
