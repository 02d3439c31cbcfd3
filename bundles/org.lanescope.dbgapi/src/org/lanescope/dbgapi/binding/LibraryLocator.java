package org.lanescope.dbgapi.binding;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.hsa.RocmFolders;

/** Finds the library: by a setting, in the folders of ROCm, then in the system. */
record LibraryLocator(Map<String, String> environment, RocmFolders rocm) {
  static final String SETTING = "LANESCOPE_DBGAPI";

  /** The last resort: a command that prints the path of a library. */
  private static final String PROVIDER = "LANESCOPE_DBGAPI_PROVIDER";

  private static final List<String> NAMES =
      List.of("librocm-dbgapi.so.0", "librocm-dbgapi.so", "libamd-dbgapi.so.0", "libamd-dbgapi.so");
  private static final int RTLD_LAZY = 1;

  static LibraryLocator ofSystem() {
    if (!System.getProperty("os.name").equals("Linux")) {
      throw new LanescopeException(
          "GPUs and their core files are read by ROCdbgapi, which Lanescope uses only on Linux.");
    }
    return new LibraryLocator(System.getenv(), RocmFolders.STANDARD);
  }

  /** What to hand to the dynamic linker. */
  String find(@Nullable Path setting) {
    Optional<Path> chosen = Optional.ofNullable(setting).or(() -> variable(SETTING));
    if (chosen.isPresent()) {
      return named(chosen.get());
    }
    return rocm.in(environment).stream()
        .flatMap(folder -> within(folder).stream())
        .findFirst()
        .or(() -> NAMES.stream().filter(name -> linkerError(name).isEmpty()).findFirst())
        .or(() -> variable(PROVIDER).flatMap(LibraryLocator::provided))
        .orElseThrow(
            () ->
                new LanescopeException(
                    ("ROCdbgapi (librocm-dbgapi.so) is not in ROCM_PATH, %s/rocm* or the system's"
                            + " libraries. Install ROCm's package rocm-dbgapi, or name the library"
                            + " with --dbgapi or %s.")
                        .formatted(rocm.parent(), SETTING)));
  }

  private Optional<Path> variable(String name) {
    return Optional.ofNullable(environment.get(name))
        .filter(value -> !value.isBlank())
        .map(Path::of);
  }

  private static String named(Path path) {
    if (Files.isRegularFile(path)) {
      return path.toAbsolutePath().toString();
    }
    return within(path)
        .orElseThrow(
            () ->
                new LanescopeException(
                    "There is no ROCdbgapi at %s. Name librocm-dbgapi.so or a ROCm folder in --dbgapi or %s."
                        .formatted(path, SETTING)));
  }

  private static Optional<String> within(Path folder) {
    return Stream.of("lib", "lib64", "")
        .flatMap(part -> NAMES.stream().map(name -> folder.resolve(part).resolve(name)))
        .filter(Files::isRegularFile)
        .map(file -> file.toAbsolutePath().toString())
        .findFirst();
  }

  private static Optional<String> provided(Path command) {
    try {
      Process process =
          new ProcessBuilder(command.toString())
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      process.getOutputStream().close();
      String path =
          new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
      return process.waitFor() == 0 ? Optional.of(path) : Optional.empty();
    } catch (IOException e) {
      throw new LanescopeException(
          "Cannot run %s, which %s names.".formatted(command, PROVIDER), e);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  /** The library stays loaded, as its C++ runtime cannot be unloaded safely. */
  static SymbolLookup load(String name) {
    Optional<String> error = linkerError(name);
    if (error.isPresent()) {
      throw new LanescopeException(
          "Cannot load ROCdbgapi from %s: %s. Repair that installation, or name another with --dbgapi or %s."
              .formatted(name, error.get(), SETTING));
    }
    return SymbolLookup.libraryLookup(name, Arena.global());
  }

  /** Java's own lookup does not tell which dependency is missing. */
  private static Optional<String> linkerError(String name) {
    MemorySegment dlerror = Native.libc("dlerror");
    try (Arena arena = Arena.ofConfined()) {
      if (Native.call(Native.libc("dlopen"), arena.allocateFrom(name).address(), RTLD_LAZY) != 0) {
        return Optional.empty();
      }
      long message = Native.call(dlerror);
      return Optional.of(
          message == 0 ? "the dynamic linker gave no reason" : Native.string(message));
    }
  }
}
