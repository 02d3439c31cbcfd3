package org.lanescope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Recording;
import picocli.CommandLine.Option;

/** The options that name recorded state to inspect, in place of a program to run. */
final class RecordingOptions {
  @Option(
      names = "--core",
      paramLabel = "FILE",
      description = "Inspect a GPU core. Repeat it to add the host core. PROGRAM is then optional.")
  private List<Path> cores = new ArrayList<>();

  @Option(
      names = "--code-objects",
      paramLabel = "PATH",
      description = "A file or folder with code objects that the core lacks. May be repeated.")
  private List<Path> codeObjects = new ArrayList<>();

  Optional<Recording> recording(@Nullable Path program) {
    if (cores.isEmpty() && !codeObjects.isEmpty()) {
      throw new LanescopeException("--code-objects is for --core. A program brings its own.");
    }
    return cores.isEmpty()
        ? Optional.empty()
        : Optional.of(new Recording.Core(cores, program, codeObjects));
  }
}
