package org.lanescope.simulator.scalar;

import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.scalar.ScalarAlu.Input;
import org.lanescope.simulator.scalar.ScalarAlu.Output;
import org.lanescope.simulator.wave.ClassCopies;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/**
 * A scalar meaning with its operands. It runs only as {@link ClassCopies}, one for each meaning.
 */
final class ScalarStep implements Operation, ScalarAlu.Binder {
  private static final ScalarMeanings.Entry ENTRY =
      ClassCopies.constantOf(MethodHandles.lookup(), ScalarMeanings.Entry.class);

  private final Input a;
  private final Input b;
  private final @Nullable Output output;

  /** The one that is only asked to bind. */
  ScalarStep() {
    this(Input.NONE, Input.NONE, null);
  }

  private ScalarStep(Input a, Input b, @Nullable Output output) {
    this.a = a;
    this.b = b;
    this.output = output;
  }

  @Override
  public Operation bind(Input first, Input second, @Nullable Output destination) {
    return new ScalarStep(first, second, destination);
  }

  @Override
  public void execute(Wavefront wave) {
    long result = ENTRY.meaning().apply(wave, a.read(wave), b.read(wave));
    long written = output == null ? result : output.write(wave, result);
    if (output == null || ENTRY.flagsNonZero()) {
      wave.setScc(written != 0);
    }
  }
}
