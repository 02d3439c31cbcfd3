package org.lanescope.simulator.wave;

import java.util.Arrays;
import java.util.List;

/** The return addresses of the calls that a wave is inside, kept beside its own stack. */
public final class CallStack {
  /** Code that calls and never returns must not fill the heap. No real stack holds as many. */
  private static final int MAX_DEPTH = 1 << 16;

  private static final long[] NONE = {};

  private long[] returnAddresses = NONE;
  private int depth;

  public void called(long returnAddress) {
    if (depth == MAX_DEPTH) {
      depth /= 2;
      System.arraycopy(returnAddresses, depth, returnAddresses, 0, depth);
    } else if (depth == returnAddresses.length) {
      returnAddresses = Arrays.copyOf(returnAddresses, Math.max(8, 2 * depth));
    }
    returnAddresses[depth++] = returnAddress;
  }

  /** Notes an indirect jump. One that is no return is a tail call or a long branch. */
  public void jumped(long target) {
    if (depth > 0 && returnAddresses[depth - 1] == target) {
      depth--;
    }
  }

  public List<Long> innermostFirst() {
    return Arrays.stream(returnAddresses, 0, depth).boxed().toList().reversed();
  }

  public int depth() {
    return depth;
  }

  long[] save() {
    return Arrays.copyOf(returnAddresses, depth);
  }

  void restore(long[] saved) {
    returnAddresses = saved.clone();
    depth = saved.length;
  }
}
