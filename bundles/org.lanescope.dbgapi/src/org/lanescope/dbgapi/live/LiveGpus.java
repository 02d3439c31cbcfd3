package org.lanescope.dbgapi.live;

import java.io.OutputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CandidateProcess;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.HostDebugging;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.RealGpus;
import org.lanescope.core.SetupCheck;
import org.lanescope.dbgapi.binding.AgentHandle;
import org.lanescope.dbgapi.binding.AttachedProcess;
import org.lanescope.dbgapi.binding.Library;

/** The GPUs of this machine, as ROCdbgapi and the driver give them. */
public final class LiveGpus implements RealGpus {
  private static final String LIBRARY = "ROCdbgapi";
  private static final String GPU = "GPU";

  private record LiveProgram(
      ControlledTarget target, long pid, OutputStream input, Optional<HostDebugging> hostDebugging)
      implements Program {}

  private final @Nullable Path usualLibrary;

  /** Takes the library for requests that name none; null to search. */
  public LiveGpus(@Nullable Path usualLibrary) {
    this.usualLibrary = usualLibrary;
  }

  @Override
  public boolean arePresent() {
    return Diagnosis.hasGpu();
  }

  @Override
  public Program start(ProgramLaunch launch, @Nullable String library) {
    Diagnosis.requireNoAgent(launch);
    return take(library, false, launch.debugsHost(), () -> Spawner.start(launch));
  }

  @Override
  public Program attach(long pid, @Nullable String library) {
    Diagnosis.requireAttachable(pid);
    return take(
        library,
        true,
        false,
        () -> new Spawner.Spawned(HostProcess.seize((int) pid, false), Pipes.none()));
  }

  private Program take(
      @Nullable String setting,
      boolean attached,
      boolean debugsHost,
      Supplier<Spawner.Spawned> source) {
    Diagnosis.requireDevice();
    Library library = open(setting);
    Spawner.Spawned traced;
    try {
      traced = source.get();
    } catch (RuntimeException e) {
      library.close();
      throw e;
    }
    Inferior inferior = new Inferior(library, traced.process(), traced.pipes(), attached);
    return new LiveProgram(
        new LiveTarget(inferior),
        traced.process().pid(),
        traced.pipes().input(),
        debugsHost
            ? Optional.of(new GdbService(traced.process(), new CallGate(), null))
            : Optional.empty());
  }

  private Library open(@Nullable String setting) {
    try {
      return Library.open(setting == null || setting.isBlank() ? usualLibrary : Path.of(setting));
    } catch (InvalidPathException e) {
      throw new LanescopeException(
          "The path of ROCdbgapi cannot be used: " + e.getReason() + ". Correct the setting.", e);
    }
  }

  @Override
  public List<CandidateProcess> processes() {
    long self = ProcessHandle.current().pid();
    Optional<String> user = new ProcFiles(self).status("Uid");
    return ProcessHandle.allProcesses()
        .map(process -> new ProcFiles(process.pid()))
        .filter(files -> files.pid() != self && files.status("Uid").equals(user))
        .map(ProcFiles::describe)
        .filter(process -> !process.command().isEmpty())
        .sorted(
            Comparator.comparing(CandidateProcess::usesGpu)
                .thenComparing(CandidateProcess::pid)
                .reversed())
        .toList();
  }

  @Override
  public List<SetupCheck> check(@Nullable String setting) {
    SetupCheck device = Diagnosis.device();
    List<SetupCheck> checks = new ArrayList<>(List.of(device, PtraceScope.ofSystem().check()));
    SetupCheck.Status failed = arePresent() ? SetupCheck.Status.PROBLEM : SetupCheck.Status.WARNING;
    List<SetupCheck> gpus =
        List.of(
            arePresent()
                ? new SetupCheck(
                    GPU,
                    failed,
                    "The GPUs cannot be listed.",
                    "Put right what is above, or choose the simulator.")
                : new SetupCheck(
                    GPU, failed, "None was found, so programs run on the simulator.", null));
    try (Library library = open(setting)) {
      checks.addFirst(
          new SetupCheck(
              LIBRARY,
              SetupCheck.Status.OK,
              "Version %s is at %s.".formatted(library.version(), library.name()),
              null));
      if (device.status() == SetupCheck.Status.OK) {
        gpus = gpus(library);
      }
    } catch (LanescopeException e) {
      checks.addFirst(fromRefusal(LIBRARY, failed, e));
    }
    checks.addAll(gpus);
    return checks;
  }

  /** The driver tells of its GPUs only to a debugger, so this debugs a shell that never runs. */
  private static List<SetupCheck> gpus(Library library) {
    try {
      HostProcess host =
          Spawner.start(
                  new ProgramLaunch(
                      List.of("/bin/sh", "-c", ":"),
                      Path.of("/"),
                      System.getenv(),
                      null,
                      0,
                      new ProgramStreams.Inherited()))
              .process();
      try {
        AttachedProcess process = Diagnosis.attach(library, new HostClient(host));
        List<SetupCheck> checks =
            process.agents().stream().map(agent -> describe(agent, process)).toList();
        process.detach();
        return checks;
      } finally {
        host.kill(false);
      }
    } catch (LanescopeException e) {
      return List.of(fromRefusal(GPU, SetupCheck.Status.PROBLEM, e));
    }
  }

  private static SetupCheck describe(AgentHandle agent, AttachedProcess process) {
    if (!agent.isSupported()) {
      return new SetupCheck(
          GPU,
          SetupCheck.Status.WARNING,
          agent.name() + " cannot be debugged.",
          "Update ROCm, the driver and its firmware.");
    }
    return new SetupCheck(
        GPU,
        SetupCheck.Status.OK,
        "%s (%s) can be debugged, with %d watchpoints and %s precise memory."
            .formatted(
                agent.name(),
                agent.architecture().architecture(),
                process.watchpointCount(),
                process.supportsPreciseMemory() ? "with" : "without"),
        null);
  }

  /** A refusal's last sentence is its cure. */
  private static SetupCheck fromRefusal(
      String subject, SetupCheck.Status status, LanescopeException refusal) {
    String message = refusal.getMessage();
    int cure = message.lastIndexOf(". ");
    return cure < 0
        ? new SetupCheck(subject, status, message, null)
        : new SetupCheck(
            subject, status, message.substring(0, cure + 1), message.substring(cure + 2));
  }
}
