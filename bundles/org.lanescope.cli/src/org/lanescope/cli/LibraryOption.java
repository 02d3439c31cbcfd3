package org.lanescope.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that says which ROCdbgapi to use. */
final class LibraryOption {
  @Option(
      names = "--dbgapi",
      paramLabel = "PATH",
      description =
          "ROCdbgapi's library, or a ROCm folder. The default is LANESCOPE_DBGAPI, or else the"
              + " first in ROCM_PATH, /opt/rocm* and the system.")
  private @Nullable Path path;

  @Nullable Path path() {
    return path;
  }
}
