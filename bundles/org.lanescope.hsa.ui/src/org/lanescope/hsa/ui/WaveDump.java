package org.lanescope.hsa.ui;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.model.IProcess;
import org.lanescope.core.LanescopeException;
import org.lanescope.hsa.AgentOption;
import org.lanescope.hsa.AgentSignal;
import org.lanescope.hsa.HsaSettings;
import org.lanescope.launch.WaveDumper;

/** Has the agents in the processes of a launch print their waves. */
final class WaveDump {
  static final String TITLE = "Dump Wavefronts";

  private WaveDump() {}

  static void request(ILaunch launch) {
    Refusals.inJob(TITLE, monitor -> send(launch, monitor));
  }

  static boolean isConfigured(ILaunch launch) {
    try {
      Optional<ConfiguredTools> tools = ConfiguredTools.of(launch);
      if (tools.isEmpty()) {
        return false;
      }
      HsaSettings settings = tools.get().effective();
      return settings.usesAgent()
          && !settings.agentOptions().has(AgentOption.DISABLE_LINUX_SIGNALS);
    } catch (CoreException deleted) {
      return false;
    }
  }

  private static void send(ILaunch launch, IProgressMonitor monitor) throws CoreException {
    if (launch.isTerminated()) {
      throw new LanescopeException("The program has ended.");
    }
    if (!isConfigured(launch)) {
      throw new LanescopeException(
          "SIGQUIT would kill this program, as no agent listens for it. Choose \"Find a hang\" on"
              + " its HSA Tools tab, and run it again.");
    }
    if (launch.getProcesses().length > 0 && launch.getProcesses()[0] instanceof WaveDumper engine) {
      engine.dumpWaves(monitor);
    } else {
      AgentSignal.send(roots(launch));
    }
  }

  /** Older releases of CDT keep the process id to themselves, so the program is looked for. */
  private static List<ProcessHandle> roots(ILaunch launch) throws CoreException {
    List<ProcessHandle> known =
        Stream.of(launch.getProcesses())
            .filter(process -> !process.isTerminated())
            .map(process -> process.getAttribute(IProcess.ATTR_PROCESS_ID))
            .filter(pid -> pid != null && pid.matches("[1-9]\\d{0,9}"))
            .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
            .toList();
    if (!known.isEmpty()) {
      return known;
    }
    Optional<File> program = ConfiguredTools.of(launch).orElseThrow().program();
    List<ProcessHandle> found =
        ProcessHandle.current()
            .descendants()
            .filter(process -> program.isPresent() && runs(process, program.get()))
            .filter(
                process -> process.parent().filter(parent -> runs(parent, program.get())).isEmpty())
            .toList();
    if (found.size() != 1) {
      throw new LanescopeException(
          "This release of CDT does not tell which process is the program's. Use kill -QUIT in a"
              + " shell.");
    }
    return found;
  }

  private static boolean runs(ProcessHandle process, File program) {
    try {
      return Files.isSameFile(
          Path.of("/proc", Long.toString(process.pid()), "exe"), program.toPath());
    } catch (IOException ended) {
      return false;
    }
  }
}
