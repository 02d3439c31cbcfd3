package org.lanescope.cli;

import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Architecture;
import org.lanescope.core.KernelOutline;
import org.lanescope.core.Wording;
import org.lanescope.hsa.Export;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lanescope kernels}. */
@CommandLine.Command(
    name = "kernels",
    description = "List a file's kernels with their parameters, and arguments to start from.",
    footer = {"", "Example:", "  lanescope kernels saxpy.cl"})
final class KernelsCommand implements Callable<Integer> {
  @Mixin private SourceOptions source = new SourceOptions();

  @Option(
      names = "--arch",
      paramLabel = "A",
      description = "The GPU, such as gfx90a. The default is one that the file holds.")
  private @Nullable String architecture;

  @Parameters(
      paramLabel = "FILE",
      description = "A code object, a HIP program, or a .cl, .hip or .s file.")
  private String file = "";

  @Override
  public Integer call() {
    Architecture chosen = architecture == null ? null : Architecture.ofTargetId(architecture);
    for (KernelOutline kernel : Backends.kernels(source.of(file), chosen)) {
      System.out.println(Wording.printable(kernel.toString()));
      System.out.println(
          Wording.printable(
              kernel.parameters().stream()
                  .map(parameter -> " " + Export.quote(parameter.example()))
                  .collect(
                      Collectors.joining(
                          "",
                          "  workgroups of up to "
                              + kernel.maxWorkgroupSize()
                              + " work-items; arguments such as:",
                          ""))));
    }
    return 0;
  }
}
