package org.lanescope.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Compiles HIP sources, by default with clang 19 at {@code -O0 -g} for gfx90a. For example: {@code
 * Hip.fixture("sum.hip").arch("gfx90a", "gfx1030").optimize(2).executable()}. Results are cached
 * and shared between tests: copy one before changing it.
 */
public record Hip(
    List<Path> sources,
    Llvm llvm,
    List<String> architectures,
    int optimization,
    boolean debugInfo,
    List<String> extraFlags) {
  private static final Pattern LOCAL_INCLUDE = Pattern.compile("#\\s*include\\s*\"([^\"]+)\"");

  private static final String WAVE64 = "-mwavefrontsize64";

  /** Compiles these translation units into one file. */
  public static Hip of(Path... sources) {
    List<Path> absolute = Stream.of(sources).map(s -> s.toAbsolutePath().normalize()).toList();
    return new Hip(absolute, Llvm.V19, List.of("gfx90a"), 0, true, List.of());
  }

  /** Compiles files of {@code tests/fixtures}. */
  public static Hip fixture(String... names) {
    return of(Stream.of(names).map(Checkout::fixture).toArray(Path[]::new));
  }

  /** Compiles {@code ../shared/programs/NAME.hip}; the test is skipped when that is absent. */
  public static Hip shared(String name) {
    return of(Checkout.shared("programs/" + name + ".hip"));
  }

  public Hip with(Llvm release) {
    return new Hip(sources, release, architectures, optimization, debugInfo, extraFlags);
  }

  public Hip arch(String... targets) {
    return new Hip(sources, llvm, List.of(targets), optimization, debugInfo, extraFlags);
  }

  /**
   * Compiles for one architecture and wave size. HIP 5.2 refuses wave64 on gfx10 by an {@code
   * #error} that tests the processor's macro, so that is left undefined; the compiler supports it.
   */
  public Hip wave(WaveKind kind) {
    Hip single = arch(kind.architecture());
    return kind.isUsual() ? single : single.flags(WAVE64, "-U__gfx1030__");
  }

  public Hip optimize(int level) {
    return new Hip(sources, llvm, architectures, level, debugInfo, extraFlags);
  }

  public Hip withoutDebugInfo() {
    return new Hip(sources, llvm, architectures, optimization, false, extraFlags);
  }

  /** Adds flags. With {@code -nogpuinc -nogpulib}, compiling is several times faster. */
  public Hip flags(String... flags) {
    List<String> all = Stream.concat(extraFlags.stream(), Stream.of(flags)).toList();
    return new Hip(sources, llvm, architectures, optimization, debugInfo, all);
  }

  /** A host executable with a fat binary, linked against {@code libamdhip64}. */
  public Path executable() {
    return compile(stem(), "-lamdhip64");
  }

  /** A host shared library with a fat binary. */
  public Path sharedLibrary() {
    return compile("lib" + stem() + ".so", "-fPIC", "-shared", "-lamdhip64");
  }

  /** A stand-alone offload bundle. */
  public Path bundle() {
    return compile(stem() + ".hipfb", "--cuda-device-only");
  }

  /** A bare code object, for one source and one architecture. */
  public Path codeObject() {
    return compile(stem() + ".co", "--cuda-device-only", "--no-gpu-bundle-output");
  }

  /** The host part alone, which refers to a fat binary that it does not hold. */
  Path hostObject() {
    return compile(stem() + ".o", "--cuda-host-only", "-c");
  }

  /** The same options for another source. */
  Hip from(Path source) {
    return new Hip(List.of(source), llvm, architectures, optimization, debugInfo, extraFlags);
  }

  String stem() {
    return sources.getFirst().getFileName().toString().replaceFirst("\\.[^.]*$", "");
  }

  private Path compile(String name, String... outputFlags) {
    return BuildCache.get(name, inputs(outputFlags), output -> compileTo(output, outputFlags));
  }

  /** Compiles without the cache. */
  void compileTo(Path output, String... outputFlags) {
    List<String> command = command(outputFlags);
    command.addAll(List.of("-o", output.toString()));
    Command.output(command, "");
  }

  /** All that the result depends on. */
  List<String> inputs(String... outputFlags) {
    Map<Path, String> texts = new LinkedHashMap<>();
    sources.forEach(source -> readWithHeaders(source, texts));
    return Stream.concat(command(outputFlags).stream(), texts.values().stream()).toList();
  }

  private List<String> command(String... outputFlags) {
    List<String> command = new ArrayList<>(List.of(llvm.command("clang++"), "-x", "hip"));
    command.add("--offload-arch=" + String.join(",", architectures));
    command.add("-O" + optimization);
    command.add(debugInfo ? "-g" : "-g0");
    if (!extraFlags.contains("-nogpulib")) {
      command.addAll(deviceLibraryFlags());
    }
    sources.forEach(source -> command.add(source.toString()));
    command.addAll(extraFlags);
    command.addAll(List.of(outputFlags));
    return command;
  }

  private List<String> deviceLibraryFlags() {
    Path libraries = DeviceLibraries.folder();
    List<String> flags = new ArrayList<>(List.of("--rocm-device-lib-path=" + libraries));
    if (llvm == Llvm.V22) {
      // Older HIP headers need a macro and a library that clang 22 no longer supplies.
      flags.addAll(List.of("-Xarch_host", "-D__AMDGCN_WAVEFRONT_SIZE=64"));
      for (String architecture : architectures) {
        flags.add("-Xarch_" + architecture);
        int lanes = extraFlags.contains(WAVE64) ? 64 : WaveKind.usual(architecture).lanes();
        flags.add("-D__AMDGCN_WAVEFRONT_SIZE=" + lanes);
      }
      flags.addAll(List.of("-Xclang", "-mlink-builtin-bitcode"));
      flags.addAll(List.of("-Xclang", libraries.resolve("hip.bc").toString()));
      flags.add("-Wno-linker-warnings");
    }
    return flags;
  }

  private static void readWithHeaders(Path file, Map<Path, String> texts) {
    if (texts.containsKey(file) || !Files.isRegularFile(file)) {
      return;
    }
    try {
      String text = Files.readString(file);
      texts.put(file, text);
      Matcher include = LOCAL_INCLUDE.matcher(text);
      while (include.find()) {
        readWithHeaders(file.resolveSibling(include.group(1)).normalize(), texts);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
