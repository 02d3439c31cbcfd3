package org.lanescope.debugger;

import java.util.List;
import java.util.stream.Collectors;
import org.lanescope.core.Agent;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.PreciseReporting;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.Simulating;
import org.lanescope.core.TargetChoice;
import org.lanescope.core.TargetOptions;

/** Chooses where a program runs, gives it to a debugger, and tells the user what it chose. */
public record Launcher(Backend backend, Debugger debugger, DebuggerListener listener) {
  /**
   * A program that the debugger holds.
   *
   * @param target never automatic
   */
  public record Started(Program program, TargetChoice target, String description) {}

  /**
   * A GPU that cannot be used is never replaced by the simulator unasked.
   *
   * @param stops as for {@link Debugger#attach}
   */
  public Started start(ProgramLaunch launch, TargetOptions options, boolean stops) {
    if (launch.kernel() != null && options.choice() == TargetChoice.GPU) {
      throw new LanescopeException(
          "A kernel alone runs only on the simulator. Leave out the choice of the GPU.");
    }
    boolean automatic = options.choice() == TargetChoice.AUTOMATIC && launch.kernel() == null;
    if (automatic ? !backend.gpus().arePresent() : options.choice() != TargetChoice.GPU) {
      String reason = automatic ? ", as this machine has no AMD GPU." : ".";
      return hand(
          new Started(
              backend.starter().apply(launch),
              TargetChoice.SIMULATOR,
              "Running on the simulator" + reason),
          options,
          stops);
    }
    Program program;
    try {
      program = backend.gpus().start(launch, options.library());
    } catch (LanescopeException e) {
      throw new LanescopeException(
          e.getMessage() + " To do without the GPU, choose the simulator (--target simulator).", e);
    }
    return hand(
        new Started(program, TargetChoice.GPU, "Running on " + gpusOf(program) + "."),
        options,
        stops);
  }

  /** {@link Debugger#begin} then tells where the process is. */
  public Started attach(long pid, TargetOptions options) {
    Program program = backend.gpus().attach(pid, options.library());
    return hand(
        new Started(
            program,
            TargetChoice.GPU,
            "Attached to process %d, on %s.".formatted(pid, gpusOf(program))),
        options,
        true);
  }

  private Started hand(Started started, TargetOptions options, boolean stops) {
    listener.notice(started.description());
    if (options.preciseMemory()) {
      debugger.precision().askOnce(PreciseReporting.Mode.MEMORY);
    }
    if (options.preciseAlu()) {
      debugger.precision().askOnce(PreciseReporting.Mode.ALU);
    }
    if (started.program().target() instanceof Simulating simulator) {
      simulator.reportProgressTo(listener);
      if (!stops) {
        simulator.useAllCores();
      }
    }
    debugger.attach(started.program().target(), stops);
    return started;
  }

  private static String gpusOf(Program program) {
    List<Agent> agents = program.target().agents();
    String names =
        agents.stream()
            .map(agent -> agent.name() + ", " + agent.architecture())
            .distinct()
            .collect(Collectors.joining("; "));
    return (agents.size() == 1 ? "the GPU" : agents.size() + " GPUs") + " (" + names + ")";
  }
}
