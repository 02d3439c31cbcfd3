package org.lanescope.dbgapi.postmortem;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.Recording;
import org.lanescope.core.StopReason;
import org.lanescope.core.Target;
import org.lanescope.corefile.Annotations;
import org.lanescope.corefile.driver.CodeObjectList;
import org.lanescope.corefile.driver.KfdNote;
import org.lanescope.corefile.driver.RuntimeRecord;
import org.lanescope.dbgapi.ProcessView;
import org.lanescope.dbgapi.binding.AgentHandle;
import org.lanescope.dbgapi.binding.AttachedProcess;
import org.lanescope.dbgapi.binding.DbgapiException;
import org.lanescope.dbgapi.binding.Library;
import org.lanescope.dbgapi.binding.PendingEvent;
import org.lanescope.dbgapi.binding.Status;

/** Attaches the library to cores, and turns its silences and its fatal errors into diagnoses. */
public final class CoreOpener {
  private static final String SAME_ROCM =
      "Name the library of the ROCm that ran the program, with --dbgapi or LANESCOPE_DBGAPI.";

  private final CoreSet cores;
  private final @Nullable CodeObjectList list;
  private final int runtimeVersion;
  private final CoreClient client;
  private final CoreCode code;
  private final List<String> remarks = new ArrayList<>();

  private CoreOpener(Recording.Core request) {
    cores = new CoreSet(request.files());
    cores.memory().files().forEach(file -> file.cut().ifPresent(remarks::add));
    list = CodeObjectList.read(cores.memory(), cores.note().runtime().debugAddress()).orElse(null);
    runtimeVersion = list == null ? CodeObjectList.USUAL_VERSION : list.version();
    client = new CoreClient(cores, runtimeVersion);
    code = new CoreCode(cores, request, remarks);
  }

  /**
   * Opens cores for the calling thread.
   *
   * @param librarySetting the ROCdbgapi that the user named, or null to search
   * @throws LanescopeException if no wave can be read
   */
  public static Recording.Opened open(Recording.Core request, @Nullable Path librarySetting) {
    CoreOpener opener = new CoreOpener(request);
    Library library = Library.open(librarySetting);
    try {
      return new Recording.Opened(
          opener.attach(library), "a core file", List.copyOf(opener.remarks));
    } catch (RuntimeException e) {
      library.close();
      throw e instanceof DbgapiException refusal ? opener.diagnose(refusal) : e;
    }
  }

  private Target attach(Library library) {
    AttachedProcess process = library.attach(client);
    try {
      takeEvents(process, library);
      checkAgents(process, library);
      CoreTarget target = read(process, library);
      library.takeWarnings();
      return target;
    } catch (RuntimeException e) {
      process.detach();
      throw e;
    }
  }

  private CoreTarget read(AttachedProcess process, Library library) {
    List<LoadedCodeObject> codeObjects = code.gather(list, process.dispatches());
    Annotations annotations = annotations(process.waves().size());
    if (annotations != null) {
      return AnnotatedCore.of(library, process, cores.memory(), codeObjects, annotations);
    }
    CoreTarget target =
        new CoreTarget(library, new ProcessView(process, () -> codeObjects), cores.memory());
    if (target.waves().stream()
        .anyMatch(wave -> wave.reasons().contains(StopReason.MEMORY_VIOLATION))) {
      remarks.add(
          "A GPU reports a memory violation late, so the pc may be some instructions past the"
              + " access.");
    }
    return target;
  }

  private void takeEvents(AttachedProcess process, Library library) {
    for (Optional<PendingEvent> next = process.nextEvent();
        next.isPresent();
        next = process.nextEvent()) {
      if (next.get().detail()
              instanceof PendingEvent.RuntimeChanged(PendingEvent.RuntimeState state)
          && state == PendingEvent.RuntimeState.LOADED_ERROR_RESTRICTION) {
        throw refusedRuntime(library);
      }
      next.get().processed();
    }
  }

  private LanescopeException refusedRuntime(Library library) {
    if (cores.note().runtime().state() != RuntimeRecord.ENABLED) {
      return new LanescopeException(
          "%s has no waves: the driver could not enable debugging, as when another debugger had the GPU."
              .formatted(cores.gpuCore().path()));
    }
    return new LanescopeException(
        "ROCdbgapi %s cannot read %s, whose runtime has debug version %d. %s"
            .formatted(library.version(), cores.gpuCore().path(), runtimeVersion, SAME_ROCM));
  }

  private void checkAgents(AttachedProcess process, Library library) {
    Set<Long> supported =
        process.agents().stream()
            .filter(AgentHandle::isSupported)
            .map(AgentHandle::gpuId)
            .collect(Collectors.toSet());
    String others =
        cores.note().agents().stream()
            .filter(agent -> !supported.contains(Integer.toUnsignedLong(agent.gpuId())))
            .map(agent -> agent.architecture().name())
            .distinct()
            .collect(Collectors.joining(" and "));
    if (cores.note().agents().isEmpty()) {
      throw cores.damaged("its GPU note lists no GPU");
    }
    if (!others.isEmpty()) {
      String message =
          "ROCdbgapi %s cannot debug the %s of %s, so its waves cannot be shown. %s"
              .formatted(library.version(), others, cores.gpuCore().path(), SAME_ROCM);
      if (supported.isEmpty()) {
        throw new LanescopeException(message);
      }
      remarks.add(message);
    }
  }

  private @Nullable Annotations annotations(int waveCount) {
    MemorySegment note = cores.gpuCore().note(Annotations.OWNER, Annotations.TYPE).orElse(null);
    if (note == null) {
      return null;
    }
    try {
      Annotations read = Annotations.read(note);
      if (read.waves().size() == waveCount
          && read.waves().stream().map(Annotations.OfWave::id).distinct().count() == waveCount) {
        return read;
      }
    } catch (FormatException _) {
      // The waves can be read without it.
    }
    remarks.add(
        "The simulator's note is damaged, so callers, buffers and the details of faults are"
            + " unknown.");
    return null;
  }

  private LanescopeException diagnose(DbgapiException refusal) {
    KfdNote note = cores.note();
    if (refusal.status() == Status.ERROR_RESTRICTION) {
      return new LanescopeException(
          "%s comes from version %d.%d of the driver's interface, and ROCdbgapi needs 1.13 or a later 1.x. Update amdgpu, and dump the core again."
              .formatted(cores.gpuCore().path(), note.driverMajor(), note.driverMinor()));
    }
    return client.lastMiss().isPresent()
        ? cores.lacks(client.lastMiss().getAsLong())
        : cores.damaged("ROCdbgapi says \"" + refusal.reason() + "\"");
  }
}
