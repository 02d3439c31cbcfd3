package org.lanescope.simulator.alone;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.MemorySegment;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lanescope.core.KernelSource;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Wording;
import org.lanescope.simulator.launch.Chip;

/** Makes a code object of OpenCL C, HIP or assembly, with the user's clang. */
record KernelCompiler(KernelSource source, KernelFile.Setting setting) {
  private static final Duration PATIENCE = Duration.ofMinutes(10);
  private static final int MAX_MESSAGE_BYTES = 8 << 10;
  private static final int MAX_SEARCHED_BYTES = 1 << 20;
  private static final List<String> ON_THE_PATH =
      List.of("amdclang", "clang-19", "clang-20", "clang-21", "clang-22", "clang");
  private static final Pattern TARGET_DIRECTIVE =
      Pattern.compile("\\.amdgcn_target\\s+\"amdgcn-amd-amdhsa--(gfx[\\w:+-]+)\"");

  /** Debian 12 keeps the device libraries where clang does not look for them. */
  private static final Path DEBIAN_LIBRARIES = Path.of("/usr/lib/x86_64-linux-gnu/amdgcn/bitcode");

  MemorySegment compile(Path file) {
    List<String> command = new ArrayList<>(flagsFor(file));
    command.addFirst(compiler());
    command.addAll(source.flags());
    command.add(file.toString());
    try {
      Path folder = Files.createTempDirectory("lanescope-kernel");
      Path object = folder.resolve("kernel.co");
      Path log = folder.resolve("messages");
      Stream.of(folder, object, log).forEach(path -> path.toFile().deleteOnExit());
      try {
        command.addAll(List.of("-o", object.toString()));
        build(command, log);
        return MemorySegment.ofArray(Files.readAllBytes(object));
      } finally {
        Files.deleteIfExists(object);
        Files.deleteIfExists(log);
        Files.deleteIfExists(folder);
      }
    } catch (IOException e) {
      throw new LanescopeException(
          "Cannot compile %s with %s: %s.".formatted(file, command.getFirst(), e.getMessage()), e);
    }
  }

  private List<String> flagsFor(Path file) {
    String name = file.getFileName().toString();
    String architecture =
        Objects.requireNonNullElse(setting.architecture(), Chip.architectures().getFirst()).name();
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "cl" ->
          List.of(
              "-x",
              "cl",
              "--target=amdgcn-amd-amdhsa",
              "-mcpu=" + architecture,
              "-cl-std=CL2.0",
              "-cl-kernel-arg-info",
              "-O0",
              "-g");
      case "hip", "cu", "cpp", "cc", "cxx" ->
          List.of(
              "-x",
              "hip",
              "--offload-arch=" + architecture,
              "--cuda-device-only",
              "--no-gpu-bundle-output",
              "-fno-discard-value-names",
              "-O0",
              "-g");
      case "s", "S", "asm", "amdgcn" ->
          List.of(
              "-x",
              name.endsWith("S") ? "assembler-with-cpp" : "assembler",
              "--target=amdgcn-amd-amdhsa",
              "-mcpu=" + targetOf(file).orElse(architecture),
              "-g");
      default ->
          throw new LanescopeException(
              file
                  + " is neither a code object nor source with a known ending. Use .cl for OpenCL"
                  + " C, .hip for HIP or .s for assembly.");
    };
  }

  /** Assembly says itself what it is for. */
  private static Optional<String> targetOf(Path file) {
    return TARGET_DIRECTIVE
        .matcher(start(file, MAX_SEARCHED_BYTES))
        .results()
        .map(match -> match.group(1))
        .findFirst();
  }

  private String compiler() {
    if (source.compiler() != null) {
      return source.compiler();
    }
    Map<String, String> environment = setting.environment();
    Stream<File> ofRocm =
        Stream.of(new File(environment.getOrDefault("ROCM_PATH", "/opt/rocm"), "llvm/bin/clang"));
    List<String> folders = List.of(environment.getOrDefault("PATH", "").split(":"));
    Stream<File> others =
        ON_THE_PATH.stream()
            .flatMap(name -> folders.stream().map(folder -> new File(folder, name)));
    return Stream.concat(ofRocm, others)
        .filter(file -> file.isFile() && file.canExecute())
        .findFirst()
        .orElseThrow(
            () ->
                new LanescopeException(
                    "No clang was found to compile %s. Install ROCm or clang 19 with lld, or name one (--compiler)."
                        .formatted(source.file())))
        .getPath();
  }

  private void build(List<String> command, Path log) throws IOException {
    if (run(command, log)) {
      return;
    }
    if (start(log, MAX_MESSAGE_BYTES).contains("cannot find ROCm device library")
        && Files.isDirectory(DEBIAN_LIBRARIES)) {
      command.add("--rocm-device-lib-path=" + DEBIAN_LIBRARIES);
      if (run(command, log)) {
        return;
      }
    }
    throw new LanescopeException(
        "%s could not compile %s:%n%s"
            .formatted(
                command.getFirst(),
                source.file(),
                Wording.printable(start(log, MAX_MESSAGE_BYTES).strip())));
  }

  private boolean run(List<String> command, Path log) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(setting.directory().toAbsolutePath().toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().clear();
    builder.environment().putAll(setting.environment());
    Process process = builder.start();
    try {
      process.getOutputStream().close();
      if (!process.waitFor(PATIENCE)) {
        throw new IOException("it took over the limit of " + PATIENCE.toMinutes() + " minutes");
      }
      return process.exitValue() == 0;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("it was interrupted", e);
    } finally {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
    }
  }

  private static String start(Path file, int bytes) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(bytes), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new LanescopeException("Cannot read " + file + ": " + e.getMessage() + ".", e);
    }
  }
}
