package org.lanescope.corefile.driver;

import java.nio.ByteBuffer;
import org.lanescope.core.Architecture;

/**
 * The driver's description of a GPU.
 *
 * @param exceptions those pending: exception code c is bit c - 1
 * @param target major * 10000 + minor * 100 + stepping
 * @param engines the shader engines of each XCC
 */
public record AgentRecord(
    long exceptions, int gpuId, int target, int engines, int xccs, int capabilities) {
  public static final int BYTES = 120;

  /** Debugging, firmware that supports it, four watchpoints and precise memory. */
  public static final int USUAL_CAPABILITIES = 0x2007_8280;

  public static final int PRECISE_ALU = 1 << 30;

  /** Watch masks from bit 6 to bit 29, and trap registers that are always set up. */
  private static final int DEBUG_PROPERTIES = 0x5d6;

  private static final long LDS_APERTURE = 1L << 48;
  private static final long SCRATCH_APERTURE = 2L << 48;
  private static final long APERTURE_LAST = 0xffff_ffffL;
  private static final int AMD = 0x1002;
  private static final int SIMDS_PER_ENGINE = 64;
  private static final int WAVES_PER_SIMD = 8;

  static AgentRecord read(ByteBuffer in) {
    int arraysPerEngine = in.getInt(104);
    int engines = arraysPerEngine == 0 ? 0 : in.getInt(100) / arraysPerEngine;
    return new AgentRecord(
        in.getLong(0), in.getInt(56), in.getInt(88), engines, in.getInt(108), in.getInt(112));
  }

  public Architecture architecture() {
    return new Architecture(
        "gfx%d%x%x".formatted(target / 10_000, target / 100 % 100, target % 100));
  }

  public byte[] toBytes() {
    ByteBuffer out = Structures.allocate(BYTES).putLong(exceptions);
    out.putLong(LDS_APERTURE).putLong(LDS_APERTURE + APERTURE_LAST);
    out.putLong(SCRATCH_APERTURE).putLong(SCRATCH_APERTURE + APERTURE_LAST);
    out.putInt(56, gpuId).putInt(64, AMD).position(88).putInt(target);
    out.putInt(engines * xccs * SIMDS_PER_ENGINE).putInt(WAVES_PER_SIMD);
    return out.putInt(engines)
        .putInt(1)
        .putInt(xccs)
        .putInt(capabilities)
        .putInt(DEBUG_PROPERTIES)
        .array();
  }
}
