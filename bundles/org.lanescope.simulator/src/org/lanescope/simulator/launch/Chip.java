package org.lanescope.simulator.launch;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.lanescope.core.Architecture;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.SimulatedGpus;
import org.lanescope.simulator.wave.Wavefront;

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
  /** What only some architectures have. */
  public enum Feature {
    /** AGPRs, which take the part of the vector registers above the descriptor's ACCUM_OFFSET. */
    ACCUMULATORS,
    /** A mode in which M0 is added to the numbers of vector registers. */
    GPR_INDEXING,
    /** The work-item's x, y and z arrive in ten bits each of v0, not in v0, v1 and v2. */
    PACKED_WORK_ITEM_IDS,
    /** FLAT_SCRATCH is the pair after the last numbered scalar register. */
    FLAT_SCRATCH_IN_SGPRS,
    /** The hardware, not the kernel, sets FLAT_SCRATCH to the wave's private memory. */
    ARCHITECTED_SCRATCH,
    /** The workgroup's position and the wave's number in it arrive in trap registers. */
    IDS_IN_TRAP_REGISTERS,
    /** MODE has no DX10_CLAMP and no IEEE bit. */
    FIXED_NAN_RULES
  }

  /** The architectures that the simulator runs, the preferred one first. */
  public static List<Architecture> architectures() {
    return SimulatedGpus.ARCHITECTURES;
  }

  /** The chip of an architecture, or an error that names the supported ones. */
  public static Chip of(Architecture architecture) {
    return switch (architecture.name()) {
      case "gfx90a" -> cdna(architecture);
      case "gfx942" -> cdna(architecture, Feature.ARCHITECTED_SCRATCH);
      case "gfx1030" -> rdna(architecture);
      case "gfx1100" ->
          rdna(architecture, Feature.PACKED_WORK_ITEM_IDS, Feature.ARCHITECTED_SCRATCH);
      case "gfx1201" ->
          rdna(
              architecture,
              Feature.PACKED_WORK_ITEM_IDS,
              Feature.ARCHITECTED_SCRATCH,
              Feature.IDS_IN_TRAP_REGISTERS,
              Feature.FIXED_NAN_RULES);
      default -> throw unsupported(architecture);
    };
  }

  private static Chip cdna(Architecture architecture, Feature... own) {
    Set<Feature> features =
        EnumSet.of(
            Feature.ACCUMULATORS,
            Feature.GPR_INDEXING,
            Feature.PACKED_WORK_ITEM_IDS,
            Feature.FLAT_SCRATCH_IN_SGPRS);
    features.addAll(List.of(own));
    return new Chip(architecture, 64, 102, 8 * 64, 32, features);
  }

  private static Chip rdna(Architecture architecture, Feature... own) {
    Set<Feature> features = EnumSet.noneOf(Feature.class);
    features.addAll(List.of(own));
    return new Chip(architecture, 32, 106, 8 * 32, 32, features);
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

  public long flatScratch(Wavefront wave) {
    return has(Feature.FLAT_SCRATCH_IN_SGPRS) ? wave.scalar64(sgprs) : wave.flatScratch();
  }

  public void setFlatScratch(Wavefront wave, long value) {
    if (has(Feature.FLAT_SCRATCH_IN_SGPRS)) {
      wave.setScalar64(sgprs, value);
    } else {
      wave.setFlatScratch(value);
    }
  }
}
