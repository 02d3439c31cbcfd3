package org.lanescope.debugger;

import java.util.List;

/**
 * A wave just before one of its instructions.
 *
 * @param returnAddresses those of the calls that it is inside, innermost first
 */
record Pace(long moment, long pc, long exec, List<Long> returnAddresses) {
  int depth() {
    return returnAddresses.size();
  }

  boolean hasLane(int lane) {
    return (exec >>> lane & 1) != 0;
  }
}
