package org.lanescope.simulator.host;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Architecture;
import org.lanescope.core.LanescopeException;
import org.lanescope.simulator.device.Device;
import org.lanescope.simulator.device.Platform;
import org.lanescope.simulator.launch.Chip;

/** The one GPU of a run. Its architecture is left open until something needs it. */
public final class Gpu {
  private @Nullable Architecture architecture;
  private boolean hasLoadedCode;

  Gpu(@Nullable Architecture requested) {
    architecture = requested;
  }

  /** The architecture on which to simulate a file, or a refusal that says how to get one. */
  public static Architecture architectureFor(
      String origin, List<Architecture> held, @Nullable Architecture requested) {
    return new Gpu(requested).choose(origin, held);
  }

  /** Refuses a request, or a program's own GPU code, that cannot be run. */
  void prepareFor(String origin, List<Architecture> held) {
    if (architecture != null) {
      Chip.of(architecture);
    }
    if (!held.isEmpty()) {
      choose(origin, held);
    }
  }

  /** The architecture with which to run a file, which from now on is the GPU's. */
  Architecture choose(String origin, List<Architecture> held) {
    List<Architecture> usable = Chip.architectures().stream().filter(held::contains).toList();
    if (usable.isEmpty()) {
      throw new LanescopeException(
          "%s holds GPU code for %s, and the simulator runs %s. Compile it with --offload-arch=%s."
              .formatted(
                  origin,
                  held.isEmpty() ? "no architecture" : names(held),
                  names(Chip.architectures()),
                  Objects.requireNonNullElse(architecture, Chip.architectures().getFirst())));
    }
    Architecture chosen = Objects.requireNonNullElse(architecture, usable.getFirst());
    if (!usable.contains(chosen)) {
      throw new LanescopeException(
          ("%s holds GPU code for %s, but the simulated GPU is %s. Choose %s as the architecture"
                  + " (--arch), or compile it with --offload-arch=%s.")
              .formatted(origin, names(held), chosen, usable.getFirst(), chosen));
    }
    architecture = chosen;
    return chosen;
  }

  Device device(Platform platform) {
    Architecture chosen = Objects.requireNonNullElse(architecture, Chip.architectures().getFirst());
    architecture = chosen;
    return platform.device(chosen);
  }

  void recordLoadedCode() {
    hasLoadedCode = true;
  }

  boolean hasLoadedCode() {
    return hasLoadedCode;
  }

  private static String names(List<Architecture> architectures) {
    return architectures.stream().map(Architecture::name).collect(Collectors.joining(", "));
  }
}
