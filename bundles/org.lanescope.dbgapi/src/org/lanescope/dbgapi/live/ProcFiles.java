package org.lanescope.dbgapi.live;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CandidateProcess;
import org.lanescope.core.HostDebugging;

/** What {@code /proc} tells of a process or a thread. What cannot be read counts as empty. */
record ProcFiles(long pid) {
  /** A range of the address space; the name is that of its file, if it has one. */
  record Mapping(long start, long end, String permissions, String name) {
    static Mapping parse(String line) {
      String[] fields = line.split(" +", 6);
      String[] range = fields[0].split("-", 2);
      return new Mapping(
          Long.parseUnsignedLong(range[0], 16),
          Long.parseUnsignedLong(range[1], 16),
          fields[1],
          fields.length > 5 ? fields[5] : "");
    }
  }

  Path path(String name) {
    return Path.of("/proc", String.valueOf(pid), name);
  }

  String text(String name) {
    try {
      return new String(Files.readAllBytes(path(name)), StandardCharsets.UTF_8);
    } catch (IOException _) {
      return "";
    }
  }

  /** The first word of a field of the file {@code status}. */
  Optional<String> status(String field) {
    return text("status")
        .lines()
        .filter(line -> line.startsWith(field + ":"))
        .map(line -> line.substring(field.length() + 1).strip().split("\\s", 2)[0])
        .findFirst();
  }

  boolean hasEnded() {
    return status("State").filter(state -> !state.equals("Z") && !state.equals("X")).isEmpty();
  }

  /** The process that traces it, or 0. The file names the thread. */
  long tracer() {
    long thread = status("TracerPid").map(Long::parseLong).orElse(0L);
    return thread == 0
        ? 0
        : new ProcFiles(thread).status("Tgid").map(Long::parseLong).orElse(thread);
  }

  /** The numbers in a folder, such as {@code task} or {@code fd}. */
  List<Integer> numbersIn(String folder) {
    String[] names = path(folder).toFile().list();
    return names == null ? List.of() : Arrays.stream(names).map(Integer::valueOf).toList();
  }

  List<Mapping> mappings() {
    return Arrays.stream(text("maps").split("\n"))
        .filter(line -> !line.isEmpty())
        .map(Mapping::parse)
        .toList();
  }

  /** The files that have executable mappings. */
  List<HostDebugging.Module> modules() {
    Map<String, HostDebugging.Module> byFile = new LinkedHashMap<>();
    for (Mapping part : mappings()) {
      if (part.permissions().contains("x") && part.name().startsWith("/")) {
        byFile.merge(
            part.name(),
            new HostDebugging.Module(Path.of(part.name()), part.start(), part.end()),
            (low, high) -> new HostDebugging.Module(low.file(), low.start(), high.end()));
      }
    }
    return byFile.values().stream().filter(module -> Files.isRegularFile(module.file())).toList();
  }

  CandidateProcess describe() {
    String maps = text("maps");
    boolean usesGpu = maps.contains("/libhsa-runtime64.so") || maps.contains("/libamdhip64.so");
    boolean asksForAgent =
        Arrays.stream(text("environ").split("\0"))
            .anyMatch(
                each -> each.startsWith("HSA_TOOLS_LIB=") && each.contains("rocm-debug-agent"));
    return new CandidateProcess(
        pid,
        text("cmdline").replaceAll("\\p{Cntrl}", " ").strip(),
        usesGpu,
        tracer(),
        maps.contains("/librocm-debug-agent.so") || usesGpu && asksForAgent,
        rank());
  }

  /** An MPI launcher inside a Slurm job knows better than Slurm, so it comes first. */
  private @Nullable Integer rank() {
    List<String> variables = List.of(text("environ").split("\0"));
    return Stream.of("OMPI_COMM_WORLD_RANK=", "PMIX_RANK=", "PMI_RANK=", "SLURM_PROCID=")
        .flatMap(
            name ->
                variables.stream()
                    .filter(each -> each.startsWith(name))
                    .map(each -> each.substring(name.length())))
        .filter(value -> value.matches("\\d{1,9}"))
        .map(Integer::valueOf)
        .findFirst()
        .orElse(null);
  }
}
