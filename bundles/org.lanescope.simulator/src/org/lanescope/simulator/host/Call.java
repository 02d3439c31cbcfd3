package org.lanescope.simulator.host;

import java.util.List;
import org.lanescope.core.Dim3;

/**
 * A call of a HIP function, with its arguments as the x86-64 calling convention passes them.
 *
 * @param forkedFrom the process whose registrations this one inherited, or 0
 */
record Call(String name, long process, long forkedFrom, long thread, List<Long> words) {
  /** Marks the form of a function in which the null stream is the thread's own. */
  private static final String PER_THREAD_SUFFIX = "_spt";

  /** The function, whichever of its forms was called. */
  String function() {
    return hasPerThreadStream()
        ? name.substring(0, name.length() - PER_THREAD_SUFFIX.length())
        : name;
  }

  boolean hasPerThreadStream() {
    return name.endsWith(PER_THREAD_SUFFIX);
  }

  /** A pointer, a size or a handle. */
  long word(int index) {
    return words.get(index);
  }

  /** An {@code int} or an enumeration; the upper half of its word is undefined. */
  int integer(int index) {
    return (int) word(index);
  }

  long unsigned(int index) {
    return Integer.toUnsignedLong(integer(index));
  }

  /** A size that is passed as three integers. */
  Dim3 axes(int index) {
    return new Dim3(integer(index), integer(index + 1), integer(index + 2));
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
