package org.lanescope.simulator.vector;

import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.Wavefront;

/**
 * The sources of an operation as its {@link Meaning} sees them. One that it lacks is zero.
 *
 * @param flags the lane mask that is a fourth source
 */
record Inputs(Input a, Input b, Input c, ScalarSource flags) {
  static final Inputs NONE =
      new Inputs(Input.NONE, Input.NONE, Input.NONE, ScalarSource.of(new Operand.Off()));

  /**
   * One source, with its modifiers applied.
   *
   * @param format null unless it is one float
   * @param lowPlace the {@link Place} of {@code low}
   */
  record Input(Lanes low, Lanes high, @Nullable FloatFormat format, long lowPlace, long highPlace) {
    static final Input NONE = new Input(Lanes.ZERO, Lanes.ZERO, null);

    Input(Lanes low, Lanes high, @Nullable FloatFormat format) {
      this(low, high, format, Place.of(low), Place.of(high));
    }

    int[] lows(Wavefront wave) {
      return Place.isVector(lowPlace) ? wave.vector((int) lowPlace) : make(low, wave);
    }

    int[] highs(Wavefront wave) {
      return Place.isVector(highPlace) ? wave.vector((int) highPlace) : make(high, wave);
    }

    /** The low dword, which must be the same in all lanes. */
    int commonLow(Wavefront wave) {
      return common(lowPlace, low, wave);
    }

    /** Both dwords, which must be the same in all lanes. */
    long common(Wavefront wave) {
      return Loops.join(commonLow(wave), common(highPlace, high, wave));
    }

    private static int common(long place, Lanes lanes, Wavefront wave) {
      if (Place.isConstant(place)) {
        return (int) place;
      }
      return Place.isScalar(place) ? wave.scalar((int) place) : make(lanes, wave)[0];
    }

    /** The JIT is told to keep this out of the loops. */
    private static int[] make(Lanes lanes, Wavefront wave) {
      return lanes.read(wave);
    }

    private int uniformDwords() {
      boolean whole = low.isUniform() && high.isUniform();
      return (low.isUniform() ? 1 : 0) | (whole || high == Lanes.ZERO ? 1 << 3 : 0);
    }

    private Input flushed(Wavefront wave, int source) {
      if (format == null || (wave.mode() & format.denormalSourcesMode()) != 0) {
        return this;
      }
      int[] lows = low.read(wave);
      int[] highs = high.read(wave);
      int[] flushedLows = wave.temporary(Temporaries.sourceLow(source));
      int[] flushedHighs = wave.temporary(Temporaries.sourceHigh(source));
      for (int i = 0; i < flushedLows.length; i++) {
        long bits = format.flush(Loops.join(lows[i], highs[i]));
        flushedLows[i] = (int) bits;
        flushedHighs[i] = (int) (bits >>> Integer.SIZE);
      }
      return new Input(new Lanes.Fixed(flushedLows), new Lanes.Fixed(flushedHighs), format);
    }
  }

  /**
   * Bits 0 to 2 tell that the low dword of a source is the same in all lanes. Bits 3 to 5 tell that
   * its high dword is zero, or that all of it is the same.
   */
  int uniformDwords() {
    return a.uniformDwords() | b.uniformDwords() << 1 | c.uniformDwords() << 2;
  }

  /** The present values, without the denormals that the wave's mode forbids. */
  Inputs flushed(Wavefront wave) {
    return new Inputs(a.flushed(wave, 0), b.flushed(wave, 1), c.flushed(wave, 2), flags);
  }
}
