package org.lanescope.simulator.vector;

import org.lanescope.core.Architecture;

/** The designs of the vector ALU, in which an operation of one name can differ. */
public enum Generation {
  CDNA2,
  CDNA3,
  RDNA2,
  RDNA3,
  RDNA4;

  /** The design of an architecture that the simulator runs. */
  public static Generation of(Architecture architecture) {
    return switch (architecture.name()) {
      case "gfx90a" -> CDNA2;
      case "gfx942" -> CDNA3;
      case "gfx1030" -> RDNA2;
      case "gfx1100" -> RDNA3;
      case "gfx1201" -> RDNA4;
      default -> throw new IllegalArgumentException("No vector ALU for " + architecture);
    };
  }

  /** How far a permute reaches. Before RDNA 4, RDNA runs a wave of 64 as two separate halves. */
  public int permuteLanes() {
    return this == RDNA2 || this == RDNA3 ? Integer.SIZE : Long.SIZE;
  }

  boolean isCdna() {
    return this == CDNA2 || this == CDNA3;
  }
}
