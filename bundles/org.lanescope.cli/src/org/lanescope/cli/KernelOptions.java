package org.lanescope.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.KernelRun;
import org.lanescope.core.LanescopeException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that run a kernel alone, with no host program. */
final class KernelOptions {
  @Mixin private SourceOptions source = new SourceOptions();

  @Option(
      names = "--block",
      paramLabel = "X[,Y[,Z]]",
      description =
          "Run a kernel alone, in workgroups of this size. PROGRAM is then a code object or a .cl,"
              + " .hip or .s file, and each ARG a number, a buffer such as 'f32[64]=iota', or"
              + " @FILE.")
  private @Nullable String block;

  @Option(
      names = "--grid",
      paramLabel = "X[,Y[,Z]]",
      description = "How many workgroups; the default is 1.")
  private @Nullable String grid;

  @Option(
      names = "--kernel",
      paramLabel = "NAME",
      description = "Which kernel, if the file has several.")
  private @Nullable String kernel;

  @Option(names = "--lds", paramLabel = "BYTES", description = "The dynamic LDS of each workgroup.")
  private int lds;

  @Option(
      names = "--save",
      paramLabel = "ARG=FILE",
      description =
          "Save a buffer afterwards, by name or by position from 1: as .npy, raw, or as text to -"
              + " (standard output). May be repeated.")
  private List<String> outputs = new ArrayList<>();

  boolean isGiven() {
    return block != null
        || grid != null
        || kernel != null
        || lds != 0
        || !outputs.isEmpty()
        || source.isGiven();
  }

  KernelRun toRun(String file, List<String> arguments) {
    if (block == null) {
      throw new LanescopeException(
          "A kernel alone needs the size of its workgroups. Add one such as --block 256.");
    }
    return new KernelRun(
        source.of(file),
        Objects.requireNonNullElse(kernel, ""),
        KernelRun.size("grid", Objects.requireNonNullElse(grid, "1")),
        KernelRun.size("block", block),
        lds,
        arguments,
        outputs);
  }
}
