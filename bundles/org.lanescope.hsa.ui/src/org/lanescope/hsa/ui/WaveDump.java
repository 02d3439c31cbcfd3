package org.lanescope.hsa.ui;

import java.io.File;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.model.IProcess;
import org.lanescope.core.LanescopeException;
import org.lanescope.hsa.AgentOption;
import org.lanescope.hsa.HsaSettings;
import org.lanescope.launch.RemoteSettings;

/** Sends SIGQUIT to the processes of a launch whose agent listens. It would kill any other. */
final class WaveDump {
  static final String TITLE = "Dump Wavefronts";

  private static final int SIGQUIT = 3;
  private static final String CAUGHT = "SigCgt:";

  private WaveDump() {}

  static void request(ILaunch launch) {
    Refusals.inJob(TITLE, _ -> send(launch));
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

  private static void send(ILaunch launch) throws CoreException {
    if (launch.isTerminated()) {
      throw new LanescopeException("The program has ended.");
    }
    if (RemoteSettings.of(launch.getLaunchConfiguration()).isPresent()) {
      throw new LanescopeException("This program runs on another machine. Use kill -QUIT there.");
    }
    if (!isConfigured(launch)) {
      throw new LanescopeException(
          "SIGQUIT would kill this program, as no agent listens for it. Choose \"Find a hang\" on"
              + " its HSA Tools tab, and run it again.");
    }
    List<String> pids =
        roots(launch).stream()
            .flatMap(root -> Stream.concat(Stream.of(root), root.descendants()))
            .filter(WaveDump::listens)
            .map(process -> Long.toString(process.pid()))
            .distinct()
            .toList();
    if (pids.isEmpty()) {
      throw new LanescopeException(
          "SIGQUIT would kill this program, as its agent does not listen. Either it has made no HIP"
              + " call yet, or the agent failed to load: see the Console.");
    }
    signal(pids);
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
      return Files.isSameFile(proc(process, "exe"), program.toPath());
    } catch (IOException ended) {
      return false;
    }
  }

  /** A handler alone is not enough: a launcher such as mpirun has one that ends the job. */
  private static boolean listens(ProcessHandle process) {
    try {
      boolean handles =
          read(process, "status")
              .lines()
              .filter(line -> line.startsWith(CAUGHT))
              .map(line -> new BigInteger(line.substring(CAUGHT.length()).strip(), 16))
              .anyMatch(signals -> signals.testBit(SIGQUIT - 1));
      return handles
          && (read(process, "maps").contains("librocm-debug-agent.so")
              || read(process, "environ").contains("LANESCOPE_QUIT_LISTENER=")
                  && read(process, "maps").contains("libamdhip64"));
    } catch (IOException ended) {
      return false;
    }
  }

  private static String read(ProcessHandle process, String name) throws IOException {
    return Files.readString(proc(process, name), StandardCharsets.ISO_8859_1);
  }

  private static Path proc(ProcessHandle process, String name) {
    return Path.of("/proc", Long.toString(process.pid()), name);
  }

  private static void signal(List<String> pids) {
    List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", "kill -QUIT \"$@\"", "sh"));
    command.addAll(pids);
    try {
      if (new ProcessBuilder(command).start().onExit().join().exitValue() != 0) {
        throw new LanescopeException("SIGQUIT could not be sent. The program may just have ended.");
      }
    } catch (IOException e) {
      throw new LanescopeException("SIGQUIT could not be sent: " + e.getMessage(), e);
    }
  }
}
