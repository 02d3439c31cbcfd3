package org.lanescope.simulator.launch;

import java.util.List;
import java.util.Set;
import org.lanescope.core.Architecture;
import org.lanescope.core.LanescopeException;

/**
 * How the simulated architectures differ, apart from their instruction encodings.
 *
 * @param sgprs how many numbered scalar registers a wave has
 * @param vgprGranuleLanes the kernel descriptor counts VGPRs in blocks of this many elements: the
 *     registers of a block times the wave size
 */
public record Chip(
    Architecture architecture,
    int defaultWaveSize,
    int sgprs,
    int vgprGranuleLanes,
    int ldsBanks,
    Set<Feature> features) {
  private static final List<Chip> SUPPORTED =
      List.of(
          new Chip(
              Architecture.GFX90A,
              64,
              102,
              8 * 64,
              32,
              Set.of(
                  Feature.ACCUMULATORS,
                  Feature.GPR_INDEXING,
                  Feature.PACKED_WORK_ITEM_IDS,
                  Feature.FLAT_SCRATCH_IN_SGPRS)),
          new Chip(Architecture.GFX1030, 32, 106, 8 * 32, 32, Set.of()));

  /** What only some architectures have. */
  public enum Feature {
    /** AGPRs, which take the part of the vector registers above the descriptor's ACCUM_OFFSET. */
    ACCUMULATORS,
    /** A mode in which M0 is added to the numbers of vector registers. */
    GPR_INDEXING,
    /** The work-item's x, y and z arrive in ten bits each of v0, not in v0, v1 and v2. */
    PACKED_WORK_ITEM_IDS,
    /** FLAT_SCRATCH is the pair after the last numbered scalar register. */
    FLAT_SCRATCH_IN_SGPRS
  }

  /** The architectures that the simulator runs, the preferred one first. */
  public static List<Architecture> architectures() {
    return SUPPORTED.stream().map(Chip::architecture).toList();
  }

  /** The chip of an architecture, or an error that names the supported ones. */
  public static Chip of(Architecture architecture) {
    return SUPPORTED.stream()
        .filter(chip -> chip.architecture.equals(architecture))
        .findFirst()
        .orElseThrow(() -> unsupported(architecture));
  }

  private static LanescopeException unsupported(Architecture architecture) {
    List<String> names = architectures().stream().map(Architecture::name).toList();
    return new LanescopeException(
        "The simulator cannot run %s. Compile with --offload-arch=%s."
            .formatted(architecture, String.join(" or ", names)));
  }

  public boolean has(Feature feature) {
    return features.contains(feature);
  }
}
