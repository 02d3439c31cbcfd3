package org.lanescope.dbgapi.live;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lanescope.core.CandidateProcess;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.SetupCheck;
import org.lanescope.dbgapi.binding.AgentHandle;
import org.lanescope.dbgapi.binding.AttachedProcess;
import org.lanescope.dbgapi.binding.Client;
import org.lanescope.dbgapi.binding.DbgapiException;
import org.lanescope.dbgapi.binding.Library;
import org.lanescope.dbgapi.binding.Status;

/** Says why a GPU cannot be debugged. The library itself often reports success, and no GPUs. */
final class Diagnosis {
  static final Path DEVICE = Path.of("/dev/kfd");

  private static final Path TOPOLOGY = Path.of("/sys/class/kfd/kfd/topology/nodes");
  private static final String AGENT_CURE = "Start it without librocm-debug-agent in HSA_TOOLS_LIB.";

  private Diagnosis() {}

  /** A container that was not given the device still sees the driver's list. */
  static boolean hasGpu() {
    if (Files.exists(DEVICE)) {
      return true;
    }
    try (Stream<Path> nodes = Files.list(TOPOLOGY)) {
      return nodes.anyMatch(Diagnosis::isGpu);
    } catch (IOException _) {
      return false;
    }
  }

  private static boolean isGpu(Path node) {
    try {
      return Files.readAllLines(node.resolve("properties")).stream()
          .anyMatch(line -> line.matches("simd_count [1-9]\\d*"));
    } catch (IOException _) {
      return false;
    }
  }

  static SetupCheck device() {
    String subject = DEVICE.toString();
    if (!System.getProperty("os.name").equals("Linux")
        || !System.getProperty("os.arch").equals("amd64")) {
      return new SetupCheck(
          subject,
          SetupCheck.Status.WARNING,
          "Real GPUs can be debugged only on Linux for x86-64.",
          "Debug on such a machine.");
    }
    if (!Files.exists(DEVICE)) {
      return new SetupCheck(
          subject,
          hasGpu() ? SetupCheck.Status.PROBLEM : SetupCheck.Status.WARNING,
          "There is no /dev/kfd, the device of AMD's GPU driver.",
          "If the machine has an AMD GPU, load the amdgpu driver; give a container"
              + " --device=/dev/kfd --device=/dev/dri.");
    }
    try (FileChannel _ =
        FileChannel.open(DEVICE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      return new SetupCheck(subject, SetupCheck.Status.OK, "It can be opened.", null);
    } catch (AccessDeniedException _) {
      return new SetupCheck(
          subject,
          SetupCheck.Status.PROBLEM,
          "You lack permission to open /dev/kfd.",
          "Join its group, as with \"sudo usermod -aG render,video $USER\", and log in again.");
    } catch (IOException e) {
      return new SetupCheck(
          subject,
          SetupCheck.Status.PROBLEM,
          "The GPU driver cannot be opened: " + e.getMessage() + ".",
          "Look for messages of amdgpu in dmesg.");
    }
  }

  static void requireDevice() {
    SetupCheck check = device();
    if (check.status() != SetupCheck.Status.OK) {
      throw new LanescopeException(check.finding() + " " + check.cure());
    }
  }

  /** Refuses a process that cannot be attached to, before anything is done to it. */
  static void requireAttachable(long pid) {
    ProcFiles files = new ProcFiles(pid);
    if (pid <= 0 || files.hasEnded()) {
      throw new LanescopeException(
          "There is no running process " + pid + ". Check the number with ps.");
    }
    long owner = files.status("Tgid").map(Long::parseLong).orElse(pid);
    if (owner == ProcessHandle.current().pid()) {
      throw new LanescopeException(
          "Process " + pid + " is Lanescope itself. Name the HIP program.");
    }
    if (owner != pid) {
      throw new LanescopeException(
          "%d is a thread of process %d. Attach to that.".formatted(pid, owner));
    }
    CandidateProcess process = files.describe();
    if (process.tracer() != 0) {
      throw new LanescopeException(
          "Process %d already has a debugger, process %d (%s). Detach that one first."
              .formatted(
                  pid, process.tracer(), new ProcFiles(process.tracer()).text("comm").strip()));
    }
    if (process.hasDebugAgent()) {
      throw new LanescopeException(
          "Process %d has ROCdebug-agent, and the driver allows only one debugger. %s"
              .formatted(pid, AGENT_CURE));
    }
  }

  /** The agent would find the driver taken, and abort the program. */
  static void requireNoAgent(ProgramLaunch launch) {
    if (launch.environment().getOrDefault("HSA_TOOLS_LIB", "").contains("rocm-debug-agent")) {
      throw new LanescopeException(
          "The program would load ROCdebug-agent, and the driver allows only one debugger. "
              + AGENT_CURE);
    }
  }

  /** Attaches the library, and makes sure that it can debug a GPU. */
  static AttachedProcess attach(Library library, Client.Live client) {
    library.takeWarnings();
    AttachedProcess process;
    try {
      process = library.attach(client);
    } catch (DbgapiException e) {
      if (e.status() != Status.ERROR_RESTRICTION) {
        throw e;
      }
      throw new LanescopeException(
          "The GPU driver refuses to debug process %d.%s Either the process has another GPU debugger, such as ROCdebug-agent, or the driver is older than that of ROCm 6 or Linux 6.5."
              .formatted(client.pid(), warnings(library)),
          e);
    }
    List<AgentHandle> agents = process.agents();
    if (agents.stream().noneMatch(AgentHandle::isSupported)) {
      String names = agents.stream().map(AgentHandle::name).collect(Collectors.joining(", "));
      process.detach();
      throw new LanescopeException(
          agents.isEmpty()
              ? "The GPU driver lists no GPU.%s Check that you can open /dev/dri/renderD*, and what rocminfo shows."
                  .formatted(warnings(library))
              : "ROCdbgapi %s cannot debug %s.%s Update ROCm, the driver and its firmware."
                  .formatted(library.version(), names, warnings(library)));
    }
    return process;
  }

  static LanescopeException runtimeRefused(Library library) {
    return new LanescopeException(
        "ROCdbgapi %s cannot debug the program's GPU runtime.%s Use the library of the ROCm that the program runs with: name it with --dbgapi or LANESCOPE_DBGAPI."
            .formatted(library.version(), warnings(library)));
  }

  static LanescopeException loaderRefused() {
    return new LanescopeException(
        "No breakpoint can be set in the GPU runtime's loader. A debugger that was killed may have"
            + " left its own there. Start the program again.");
  }

  private static String warnings(Library library) {
    return library.takeWarnings().stream()
        .distinct()
        .map(text -> " The library says: " + text.replaceFirst("\\.$", "") + ".")
        .collect(Collectors.joining());
  }
}
