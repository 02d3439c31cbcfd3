package org.lanescope.debugger.triage;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.core.CrashLog;
import org.lanescope.core.CrashReport;
import org.lanescope.core.GpuFault;
import org.lanescope.core.StopReason;

/** Says what the evidence proves, and how the next run can tell more. */
final class Findings {
  private static final String AGENT = "HSA_TOOLS_LIB=librocm-debug-agent.so.2";
  private static final long NEAR_NULL = 1 << 16;

  private final Set<String> sentences = new LinkedHashSet<>();
  private final Set<String> settings = new LinkedHashSet<>();

  Findings(List<Subject> subjects, List<CrashReport.Group> groups) {
    List<GpuFault> faults =
        subjects.stream().flatMap(subject -> subject.faults().stream()).toList();
    List<CrashLog> logs = subjects.stream().flatMap(subject -> subject.log().stream()).toList();
    faults.forEach(this::explain);
    if (!logs.isEmpty() && faults.isEmpty() && groups.stream().anyMatch(Findings::isMemoryFault)) {
      sentences.add(
          "No line gives the faulting address, so no lane was tested. The runtime prints it on"
              + " standard error: give that file too.");
    }
    if (!logs.isEmpty() && groups.stream().allMatch(group -> group.count() == 0)) {
      explainMissingWaves(
          logs, groups.isEmpty() && faults.stream().allMatch(fault -> fault.kernel() == null));
    }
    if (groups.stream()
        .anyMatch(group -> group.hasFaulted() && !group.exact() && isMemoryFault(group))) {
      sentences.add(
          "The pc is not known to be exact: waves run on after a memory fault. Precise memory makes"
              + " it exact, but slows the run severalfold.");
      if (!logs.isEmpty()) {
        askForAgent("--precise-memory --save-code-objects");
      }
    }
    if (groups.stream()
        .anyMatch(
            group ->
                group.hasFaulted()
                    && (logs.isEmpty() || group.offset() != null)
                    && (group.location() == null || group.location().line() == null))) {
      sentences.add(
          "For source lines, build with -g and give the executable or the saved code objects with"
              + " --code-objects.");
    }
  }

  static boolean isMemoryFault(CrashReport.Group group) {
    return group.reasons().contains(StopReason.MEMORY_VIOLATION)
        || group.reasons().contains(StopReason.ADDRESS_ERROR);
  }

  List<String> sentences() {
    return List.copyOf(sentences);
  }

  List<String> settings() {
    return List.copyOf(settings);
  }

  private void explain(GpuFault fault) {
    String reason = fault.reason().toLowerCase(Locale.ROOT);
    Long address = fault.address();
    if (address != null && Long.compareUnsigned(address, NEAR_NULL) < 0) {
      sentences.add("The address is at or near zero: a null pointer was followed.");
    } else if (reason.contains("read-only") && !reason.contains("not present")) {
      sentences.add(
          "A kernel wrote to a page that the GPU may only read, such as code or constants. An"
              + " overrun of the buffer before it can land there.");
    } else if (reason.contains("not present")) {
      sentences.add(
          "No memory is mapped for the GPU in that page: past the end of a buffer, freed, or the"
              + " host's own.");
    } else if (reason.contains("aperture")) {
      sentences.add(
          "A kernel used an address outside every address space, as a corrupt pointer or an index"
              + " far out of range gives.");
    } else if (reason.contains("illegal_instruction")) {
      sentences.add(
          "A wave met bytes that are no instruction: a bad function pointer, or code built for"
              + " another GPU.");
    } else if (reason.contains("hsa_status_error_exception")) {
      sentences.add("A wave trapped, as a failed assert or abort makes it do.");
    }
  }

  private void explainMissingWaves(List<CrashLog> logs, boolean kernelUnknown) {
    if (logs.stream().anyMatch(CrashLog::agentFailedToLoad)) {
      sentences.add(
          "There are no waves because the debug agent failed to load. Check its path, and that its"
              + " own libraries are found.");
    } else {
      sentences.add(
          "The log holds no waves"
              + (kernelUnknown ? ", so it does not say which kernel faulted." : ".")
              + " Run again with the debug agent.");
    }
    logs.stream()
        .flatMap(log -> log.lastLaunch().stream())
        .distinct()
        .forEach(
            kernel ->
                sentences.add(
                    "The last kernel launched was "
                        + MangledNames.plainName(kernel)
                        + ". Launches are asynchronous, so an earlier one may be at fault."));
    askForAgent("--save-code-objects");
  }

  private void askForAgent(String options) {
    settings.addAll(
        List.of(
            AGENT,
            "HSA_ENABLE_DEBUG=1",
            "ROCM_DEBUG_AGENT_OPTIONS=" + options,
            "HSA_DISABLE_COREDUMP_ON_EXCEPTION=1"));
  }
}
