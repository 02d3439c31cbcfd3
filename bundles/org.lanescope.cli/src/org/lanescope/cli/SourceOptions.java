package org.lanescope.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.KernelSource;
import picocli.CommandLine.Option;

/** The options that say how to compile a file of kernels. */
final class SourceOptions {
  @Option(
      names = "--compiler",
      paramLabel = "PATH",
      description =
          "The clang that compiles a .cl, .hip or .s file. The default is ROCm's, else one on the"
              + " PATH.")
  private @Nullable String compiler;

  @Option(
      names = "--compiler-flag",
      paramLabel = "FLAG",
      description = "A flag for it, after -O0 -g, as in --compiler-flag=-O2. May be repeated.")
  private List<String> flags = new ArrayList<>();

  boolean isGiven() {
    return compiler != null || !flags.isEmpty();
  }

  KernelSource of(String file) {
    return new KernelSource(file, compiler, flags);
  }
}
