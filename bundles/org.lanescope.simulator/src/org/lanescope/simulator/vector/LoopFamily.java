package org.lanescope.simulator.vector;

import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.wave.ClassCopies;
import org.lanescope.simulator.wave.Wavefront;

/**
 * The copies of a loop for one meaning: one for each choice of sources that are the same in all
 * lanes. A copy reads such a source once, which also lets the JIT vectorise a shift by it. The
 * family itself runs any inputs, by picking their copy each time.
 */
final class LoopFamily implements Loops.ValueLoop, Loops.MaskLoop {
  /** Of the low dwords of the three sources, and then of the high ones. */
  private static final int CHOICES = 1 << 6;

  /**
   * The constant of a copy.
   *
   * @param value the function that gives a lane's result
   * @param mask the function that gives a lane's bit in a mask
   * @param uniform as {@link Inputs#uniformDwords}
   */
  record Member(Object value, Object mask, int uniform) {
    static Member of(MethodHandles.Lookup copy) {
      return ClassCopies.constantOf(copy, Member.class);
    }

    boolean isUniform(int dword) {
      return (uniform >> dword & 1) != 0;
    }
  }

  private final ClassCopies template;
  private final Object value;
  private final Object mask;
  private final int dwords;
  private final @Nullable Loop[] copies = new Loop[CHOICES];

  /** Its copies differ only in the given bits of {@link Inputs#uniformDwords}. */
  LoopFamily(ClassCopies template, Object value, Object mask, int dwords) {
    this.template = template;
    this.value = value;
    this.mask = mask;
    this.dwords = dwords;
  }

  @Override
  public void run(Wavefront wave, Inputs inputs, long lanes, int[] low, int[] high) {
    copyFor(inputs).run(wave, inputs, lanes, low, high);
  }

  @Override
  public long run(Wavefront wave, Inputs inputs, long lanes) {
    return copyFor(inputs).run(wave, inputs, lanes);
  }

  synchronized Loop copyFor(Inputs inputs) {
    int uniform = inputs.uniformDwords() & dwords;
    Loop copy = copies[uniform];
    if (copy == null) {
      copy = (Loop) template.make(new Member(value, mask, uniform));
      copies[uniform] = copy;
    }
    return copy;
  }
}
