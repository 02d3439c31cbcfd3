package org.lanescope.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Debian's ROCm device libraries, extended for newer targets and compilers. Each missing library
 * only defines one constant, so it is derived from a sibling.
 */
public final class DeviceLibraries {
  private static final Path INSTALLED = Path.of("/usr/lib/x86_64-linux-gnu/amdgcn/bitcode");
  private static final Map<String, Integer> NEWER_TARGETS =
      Map.of("942", 9402, "1100", 11000, "1201", 12001);

  private DeviceLibraries() {}

  public static Path folder() {
    return BuildCache.get("bitcode", List.of(INSTALLED.toString()), DeviceLibraries::build);
  }

  private static void build(Path folder) throws IOException {
    Files.createDirectory(folder);
    try (Stream<Path> libraries = Files.list(INSTALLED)) {
      for (Path library : libraries.toList()) {
        Files.createSymbolicLink(folder.resolve(library.getFileName()), library);
      }
    }
    NEWER_TARGETS.forEach(
        (target, version) ->
            derive("oclc_isa_version_90a", 9010, folder, "oclc_isa_version_" + target, version));
    derive("oclc_abi_version_500", 500, folder, "oclc_abi_version_600", 600);
  }

  private static void derive(String sibling, int oldValue, Path folder, String name, int value) {
    Path library = folder.resolve(name + ".bc");
    if (!Files.exists(library)) {
      String text = Llvm.V19.run("llvm-dis", INSTALLED.resolve(sibling + ".bc"), "-o", "-");
      Llvm.V19.pipe(text.replace("i32 " + oldValue, "i32 " + value), "llvm-as", "-o", library);
    }
  }
}
