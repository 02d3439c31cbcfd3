package org.lanescope.core;

import java.util.List;

/** A target that watched each call as it was made, and so knows stacks without unwinding. */
public interface CallTracking {
  /** The return addresses of the calls that the wave is inside, innermost first. */
  List<Long> returnAddresses(WaveId wave);
}
