package org.lanescope.codeobject;

import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.lanescope.codeobject.elf.ElfFile;
import org.lanescope.core.Architecture;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.ProgramLaunch;

/**
 * A file that the system can start.
 *
 * @param architectures those of its own GPU code: none for a script or a program that loads it
 */
public record ProgramFile(Path path, List<Architecture> architectures) {
  private static final MemorySegment SCRIPT_MAGIC = MemorySegment.ofArray(new byte[] {'#', '!'});

  /** Finds the launch's program, and refuses one that cannot work. */
  public static ProgramFile find(ProgramLaunch launch) {
    if (launch.command().isEmpty() || launch.command().getFirst().isEmpty()) {
      throw new LanescopeException("No program is named. Name the HIP executable to run.");
    }
    if (!Files.isDirectory(launch.directory())) {
      throw new LanescopeException(
          "The working directory %s does not exist. Create it or choose another."
              .formatted(launch.directory()));
    }
    Path path = locate(launch.command().getFirst(), launch);
    List<Architecture> architectures = inspect(path);
    if (!Files.isExecutable(path)) {
      throw refusal(path, "it is not executable. Allow that with chmod +x");
    }
    return new ProgramFile(path, architectures);
  }

  /** A bare name is looked up as GDB does: in the working directory, then on the PATH. */
  private static Path locate(String name, ProgramLaunch launch) {
    Path directory = launch.directory().toAbsolutePath();
    try {
      Path direct = directory.resolve(name);
      if (Files.isRegularFile(direct)) {
        return direct;
      }
      String searchPath = name.contains("/") ? "" : launch.environment().getOrDefault("PATH", "");
      for (String folder : searchPath.split(":")) {
        Path candidate = directory.resolve(folder).resolve(name);
        if (Files.isRegularFile(candidate) && Files.isExecutable(candidate)) {
          return candidate;
        }
      }
      throw refusal(
          name,
          Files.exists(direct)
              ? "it is not a regular file. Name the executable itself"
              : "there is no such file. Check the path, or build the program first");
    } catch (InvalidPathException e) {
      throw refusal(name, "this locale cannot express its path. Set LC_ALL=C.UTF-8");
    }
  }

  private static List<Architecture> inspect(Path path) {
    MemorySegment bytes = CodeObjectFile.map(path);
    if (bytes.mismatch(SCRIPT_MAGIC) >= SCRIPT_MAGIC.byteSize()) {
      return List.of();
    }
    if (!CodeObjectFile.recognizes(bytes)) {
      throw refusal(
          path,
          bytes.byteSize() == 0
              ? "it is empty. Build it again"
              : "it is neither an executable nor a script that starts with #!. Name the built"
                  + " program");
    }
    CodeObjectFile file = CodeObjectFile.of(path.toString(), bytes);
    if (file.kind() != CodeObjectFile.Kind.HOST) {
      throw refusal(
          path,
          "it is a GPU code object with no host program to launch its kernels."
              + " Name a HIP executable, or run one of its kernels alone (--block)");
    }
    if (new ElfFile(bytes).header().entry() == 0) {
      throw refusal(path, "it is a library or an object file. Name a program that uses it");
    }
    return file.architectures();
  }

  private static LanescopeException refusal(Object program, String causeAndCure) {
    return new LanescopeException("Cannot run " + program + ": " + causeAndCure + ".");
  }
}
