package org.lanescope.simulator.vector;

import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.wave.ClassCopies;

/**
 * The copies of a loop for one function: one for each choice of sources that are the same in all
 * lanes. A copy reads such a source once, which also lets the JIT vectorise a shift by it.
 */
final class LoopFamily<T> {
  /** Of the low dwords of the three sources, and then of the high ones. */
  private static final int CHOICES = 1 << 6;

  /**
   * The constant of a copy.
   *
   * @param uniform as {@link Inputs#uniformDwords}
   */
  record Member(Object function, int uniform) {
    static Member of(MethodHandles.Lookup copy) {
      return ClassCopies.constantOf(copy, Member.class);
    }

    boolean isUniform(int dword) {
      return (uniform >> dword & 1) != 0;
    }
  }

  private final ClassCopies template;
  private final Class<T> type;
  private final Object function;
  private final @Nullable Object[] copies = new Object[CHOICES];

  LoopFamily(ClassCopies template, Class<T> type, Object function) {
    this.template = template;
    this.type = type;
    this.function = function;
  }

  synchronized T copyFor(int uniform) {
    Object copy = copies[uniform];
    if (copy == null) {
      copy = template.make(new Member(function, uniform));
      copies[uniform] = copy;
    }
    return type.cast(copy);
  }
}
