package org.lanescope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Recording;
import org.lanescope.report.read.LogReader;
import picocli.CommandLine.Option;

/** The options that name recorded state to inspect, in place of a program to run. */
final class RecordingOptions {
  @Option(
      names = "--core",
      paramLabel = "FILE",
      description = "Inspect a GPU core. Repeat it to add the host core. PROGRAM is then optional.")
  private List<Path> cores = new ArrayList<>();

  @Option(
      names = "--open",
      paramLabel = "FILE",
      description =
          "Inspect a snapshot, a crash log or a folder of logs. May be repeated. PROGRAM is then"
              + " optional.")
  private List<Path> logs = new ArrayList<>();

  @Option(
      names = "--code-objects",
      paramLabel = "PATH",
      description =
          "A file or folder with code objects that the core or log lacks. May be repeated.")
  private List<Path> codeObjects = new ArrayList<>();

  /** Files are known by what they hold, not by their names. */
  static Recording of(List<Path> files, @Nullable Path program, List<Path> codeObjects) {
    return files.stream().allMatch(LogReader::isElf)
        ? new Recording.Core(files, program, codeObjects)
        : new Recording.Log(files, program, codeObjects);
  }

  Optional<Recording> recording(@Nullable Path program) {
    if (!logs.isEmpty()) {
      if (!cores.isEmpty()) {
        throw new LanescopeException("Give either --core or --open, not both.");
      }
      return Optional.of(of(logs, program, codeObjects));
    }
    if (cores.isEmpty() && !codeObjects.isEmpty()) {
      throw new LanescopeException(
          "--code-objects is for --core and --open. A program brings its own.");
    }
    return cores.isEmpty()
        ? Optional.empty()
        : Optional.of(new Recording.Core(cores, program, codeObjects));
  }
}
