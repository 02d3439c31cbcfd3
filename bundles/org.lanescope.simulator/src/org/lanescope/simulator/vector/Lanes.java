package org.lanescope.simulator.vector;

import java.util.Arrays;
import org.lanescope.simulator.memory.LaneArray;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Supplies one dword for each lane. What is not simply a register is made in one of the wave's
 * temporaries, whose number is {@code temporary}.
 */
sealed interface Lanes {
  Lanes ZERO = new Constant(LaneArray.create(Long.SIZE));

  /** The values, which the caller must not change. */
  int[] read(Wavefront wave);

  static Lanes constant(int value, int waveSize) {
    if (value == 0) {
      return ZERO;
    }
    int[] values = LaneArray.create(waveSize);
    Arrays.fill(values, value);
    return new Constant(values);
  }

  default boolean isUniform() {
    return this instanceof Constant || this instanceof Uniform;
  }

  /** A VGPR or an AGPR. */
  record Register(int index) implements Lanes {
    @Override
    public int[] read(Wavefront wave) {
      return wave.vector(index);
    }
  }

  /** Values that are already there. */
  record Fixed(int[] values) implements Lanes {
    @Override
    public int[] read(Wavefront wave) {
      return values;
    }
  }

  /** One value that is already in every lane. */
  record Constant(int[] values) implements Lanes {
    @Override
    public int[] read(Wavefront wave) {
      return values;
    }
  }

  /** The low or high dword of a scalar, in every lane. */
  record Uniform(ScalarSource source, boolean high, int temporary) implements Lanes {
    @Override
    public int[] read(Wavefront wave) {
      int[] values = wave.temporary(temporary);
      Arrays.fill(
          values, high ? (int) (source.read64(wave) >>> Integer.SIZE) : source.read32(wave));
      return values;
    }
  }

  /** Each lane's bit of a mask. */
  record MaskBits(ScalarSource source) implements Lanes {
    @Override
    public int[] read(Wavefront wave) {
      return wave.workspace().flags(source.readMask(wave));
    }
  }

  /** The values of other lanes. */
  record Shuffled(Lanes source, Dpp dpp, int temporary) implements Lanes {
    @Override
    public int[] read(Wavefront wave) {
      int[] values = wave.temporary(temporary);
      dpp.gather(wave, source.read(wave), values);
      return values;
    }
  }

  /** A byte or a half of each value. */
  record Part(Lanes source, Selection selection, boolean signed, int temporary) implements Lanes {
    @Override
    public int[] read(Wavefront wave) {
      int[] whole = source.read(wave);
      int[] values = wave.temporary(temporary);
      for (int i = 0; i < values.length; i++) {
        values[i] = selection.extract(whole[i], signed);
      }
      return values;
    }
  }

  /** Pairs, each half of which is taken from the upper or the lower half of the source. */
  record Halves(Lanes source, boolean lowFromHigh, boolean highFromHigh, int temporary)
      implements Lanes {
    @Override
    public int[] read(Wavefront wave) {
      int[] pairs = source.read(wave);
      int[] values = wave.temporary(temporary);
      int lowShift = lowFromHigh ? Short.SIZE : 0;
      int highShift = highFromHigh ? Short.SIZE : 0;
      for (int i = 0; i < values.length; i++) {
        values[i] = Conversions.pack(pairs[i] >> lowShift, pairs[i] >> highShift);
      }
      return values;
    }
  }

  /** The values with sign bits cleared for abs, and then flipped for neg. */
  record Signed(Lanes source, int cleared, int flipped, int temporary) implements Lanes {
    @Override
    public int[] read(Wavefront wave) {
      int[] plain = source.read(wave);
      int[] values = wave.temporary(temporary);
      for (int i = 0; i < values.length; i++) {
        values[i] = (plain[i] & ~cleared) ^ flipped;
      }
      return values;
    }
  }

  /** Halves as singles. */
  record Widened(Lanes source, int temporary) implements Lanes {
    @Override
    public int[] read(Wavefront wave) {
      int[] halves = source.read(wave);
      int[] values = wave.temporary(temporary);
      FloatFormat half = FloatFormat.HALF;
      boolean flush = (wave.mode() & half.denormalSourcesMode()) == 0;
      for (int i = 0; i < values.length; i++) {
        double value = half.value(flush ? half.flush(halves[i]) : halves[i]);
        values[i] = (int) FloatFormat.SINGLE.round(value);
      }
      return values;
    }
  }
}
