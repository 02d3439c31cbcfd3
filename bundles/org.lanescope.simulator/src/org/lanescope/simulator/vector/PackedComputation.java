package org.lanescope.simulator.vector;

import org.jspecify.annotations.Nullable;
import org.lanescope.isa.ValueType;
import org.lanescope.simulator.vector.Loops.ValueLoop;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/** A {@code v_pk} instruction: an ordinary meaning twice, for two halves or for two registers. */
record PackedComputation(
    ValueLoop lowerLoop,
    Inputs lower,
    ValueLoop upperLoop,
    Inputs upper,
    FloatRules rules,
    Destination destination)
    implements Operation {

  PackedComputation(
      ValueLoop loop, Inputs lower, Inputs upper, FloatRules rules, Destination destination) {
    this(Loops.fitted(loop, lower), lower, Loops.fitted(loop, upper), upper, rules, destination);
  }

  /** The format of a float, or of each float of a packed value. */
  static @Nullable FloatFormat elementFormat(ValueType type) {
    return switch (type) {
      case PK_F16 -> FloatFormat.HALF;
      case PK_F32 -> FloatFormat.SINGLE;
      default -> FloatFormat.of(type);
    };
  }

  @Override
  public void execute(Wavefront wave) {
    int[] low = compute(wave, lowerLoop, lower, Temporaries.RESULT_LOW);
    int[] high = compute(wave, upperLoop, upper, Temporaries.RESULT_HIGH);
    if (!destination.pair()) {
      for (int i = 0; i < low.length; i++) {
        low[i] = Conversions.pack(low[i], high[i]);
      }
    }
    destination.write(wave, wave.exec(), low, high);
  }

  private int[] compute(Wavefront wave, ValueLoop loop, Inputs inputs, int temporary) {
    int[] results = wave.temporary(temporary);
    int[] unused = wave.temporary(Temporaries.UNUSED);
    loop.run(wave, rules.admit(wave, inputs), wave.exec(), results, unused);
    rules.finish(wave, results, unused);
    return results;
  }
}
