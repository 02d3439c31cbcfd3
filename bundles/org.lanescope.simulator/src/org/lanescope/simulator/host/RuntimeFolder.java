package org.lanescope.simulator.host;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lanescope.core.LanescopeException;

/** A private temporary folder with the stand-in libraries and the engine's socket. */
record RuntimeFolder(Path path) {
  private static final String LIBRARY = "libamdhip64.so";
  private static final List<String> SONAMES =
      List.of(LIBRARY + ".7", LIBRARY + ".6", LIBRARY + ".5");

  /** The loader's variables cannot quote these characters, and a socket's path has 107 bytes. */
  private static final Pattern USABLE_PARENT = Pattern.compile("[!-~&&[^:;$]]{1,65}");

  static RuntimeFolder create() throws IOException {
    String preferred = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath().toString();
    Path parent = Path.of(USABLE_PARENT.matcher(preferred).matches() ? preferred : "/tmp");
    // Only the owner has access to a temporary directory.
    RuntimeFolder folder = new RuntimeFolder(Files.createTempDirectory(parent, "lanescope-hip"));
    try {
      for (String soname : SONAMES) {
        folder.unpack(soname);
      }
      Files.createSymbolicLink(folder.path.resolve(LIBRARY), Path.of(SONAMES.getFirst()));
      return folder;
    } catch (IOException | LanescopeException e) {
      folder.delete();
      throw e;
    }
  }

  Path socket() {
    return path.resolve("socket");
  }

  /**
   * Makes a program use the stand-in. A preloaded soname is not searched for again, which beats an
   * RPATH; the search path is for scripts that set their own LD_PRELOAD.
   */
  void injectInto(Map<String, String> environment) {
    String libraries =
        SONAMES.stream()
            .map(name -> path.resolve(name).toString())
            .collect(Collectors.joining(":"));
    // A sanitizer that the user preloads has to stay first.
    environment.merge("LD_PRELOAD", libraries, RuntimeFolder::joinLists);
    environment.merge(
        "LD_LIBRARY_PATH", path.toString(), (theirs, ours) -> joinLists(ours, theirs));
    environment.put("LANESCOPE_HIP_SOCKET", socket().toString());
  }

  /** Removes what is left; a program that loses its engine removes the same files. */
  void delete() {
    Stream.concat(SONAMES.stream(), Stream.of(LIBRARY))
        .forEach(name -> path.resolve(name).toFile().delete());
    socket().toFile().delete();
    path.toFile().delete();
  }

  private static String joinLists(String first, String second) {
    return first.isEmpty() || second.isEmpty() ? first + second : first + ":" + second;
  }

  private void unpack(String soname) throws IOException {
    Path library = path.resolve(soname);
    try (InputStream resource =
        RuntimeFolder.class.getResourceAsStream("/lanescope-hip/" + soname)) {
      if (resource == null) {
        throw new LanescopeException(
            "The stand-in HIP runtime is not installed. It needs Linux on x86-64, and the bundle"
                + " org.lanescope.simulator.linux.x86_64.");
      }
      Files.copy(resource, library);
    }
    Files.setPosixFilePermissions(library, PosixFilePermissions.fromString("r-x------"));
    if (!Files.isExecutable(library)) {
      throw new LanescopeException(
          "Programs cannot load libraries from %s. Name another folder with JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=DIR."
              .formatted(path.getParent()));
    }
  }
}
