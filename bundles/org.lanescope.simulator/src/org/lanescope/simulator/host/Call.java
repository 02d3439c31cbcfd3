package org.lanescope.simulator.host;

import java.util.List;
import org.lanescope.core.Dim3;

/**
 * A call of a HIP function, with its arguments as the x86-64 calling convention passes them.
 *
 * @param forkedFrom the process whose registrations this one inherited, or 0
 */
record Call(String name, long process, long forkedFrom, long thread, List<Long> words) {
  /** A pointer, a size or a handle. */
  long word(int index) {
    return words.get(index);
  }

  /** An {@code int} or an enumeration; the upper half of its word is undefined. */
  int integer(int index) {
    return (int) word(index);
  }

  /** A {@code dim3}, which takes two words. */
  Dim3 dim3(int index) {
    return new Dim3(integer(index), (int) (word(index) >>> Integer.SIZE), integer(index + 1));
  }

  /** A pointer that must not be null. */
  long pointer(int index) {
    if (word(index) == 0) {
      throw HipError.INVALID_VALUE.because("It was given a null pointer.");
    }
    return word(index);
  }
}
