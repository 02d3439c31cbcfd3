package org.lanescope.simulator.wave;

import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.memory.Apertures;

/**
 * Reads an operand that is the same for all lanes. One class serves every kind, so that reading is
 * never a virtual call.
 *
 * @param index a scalar register, or -1
 */
public record ScalarSource(int index, long constant, Operand.@Nullable Source special) {
  private static final int NO_REGISTER = -1;
  private static final ScalarSource ZERO = new ScalarSource(NO_REGISTER, 0, null);

  /** The source for a scalar register, a constant or a special value. "Off" reads as zero. */
  public static ScalarSource of(Operand operand) {
    return switch (operand) {
      case Operand.Scalar scalar ->
          scalar.index() == Operand.Scalar.NULL ? ZERO : new ScalarSource(scalar.index(), 0, null);
      case Operand.Constant value -> new ScalarSource(NO_REGISTER, value.bits(), null);
      case Operand.Special value -> new ScalarSource(NO_REGISTER, 0, value.source());
      case Operand.Off _ -> ZERO;
      case Operand.Vector _, Operand.Accumulator _ ->
          throw new IllegalArgumentException(operand + " is not scalar");
    };
  }

  public int read32(Wavefront wave) {
    return index >= 0 ? wave.scalar(index) : (int) supplied(wave);
  }

  public long read64(Wavefront wave) {
    return index >= 0 ? wave.scalar64(index) : supplied(wave);
  }

  /** One bit for each lane of the wave. */
  public long readMask(Wavefront wave) {
    return index >= 0 ? wave.mask(index) : supplied(wave) & wave.allLanes();
  }

  private long supplied(Wavefront wave) {
    return special == null ? constant : valueOf(special, wave);
  }

  private static long valueOf(Operand.Source source, Wavefront wave) {
    return switch (source) {
      case SHARED_BASE -> Apertures.SHARED_BASE;
      case SHARED_LIMIT -> Apertures.SHARED_BASE + Apertures.LAST_OFFSET;
      case PRIVATE_BASE -> Apertures.PRIVATE_BASE;
      case PRIVATE_LIMIT -> Apertures.PRIVATE_BASE + Apertures.LAST_OFFSET;
      case VCCZ -> wave.vcc() == 0 ? 1 : 0;
      case EXECZ -> wave.exec() == 0 ? 1 : 0;
      case SCC -> wave.scc() ? 1 : 0;
      case POPS_EXITING_WAVE_ID, LDS_DIRECT ->
          throw WaveFault.illegal(wave, "the operand " + source + " is only for graphics");
    };
  }
}
