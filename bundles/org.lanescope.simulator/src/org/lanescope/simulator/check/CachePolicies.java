package org.lanescope.simulator.check;

import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.simulator.vector.Generation;

/** Reads from an instruction's cache policy what the source asked for. */
final class CachePolicies {
  private static final int DEVICE_SCOPE = 2;

  private CachePolicies() {}

  /** Whether a load or a store is marked as atomic or volatile. Not all such stores are. */
  static boolean isCoherent(Instruction instruction, Generation generation) {
    return switch (generation) {
      case CDNA2, RDNA2, RDNA3 -> instruction.has(Modifier.GLC) || instruction.has(Modifier.DLC);
      case CDNA3 -> instruction.has(Modifier.SC0) || instruction.has(Modifier.SC1);
      case RDNA4 -> instruction.has(Modifier.SCOPE);
    };
  }

  /** Whether it is a cache control that compilers put in a fence for the whole device. */
  static boolean isDeviceFence(Instruction instruction) {
    return switch (instruction.operation()) {
      case "buffer_wbinvl1",
          "buffer_wbinvl1_vol",
          "buffer_invl2",
          "buffer_gl1_inv",
          "buffer_wbl2" ->
          true;
      case "buffer_inv" -> instruction.has(Modifier.SC1);
      case "global_inv", "global_wb", "global_wbinv" ->
          instruction.modifier(Modifier.SCOPE) >= DEVICE_SCOPE;
      default -> false;
    };
  }
}
