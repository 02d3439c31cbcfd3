package org.lanescope.simulator.vector;

/** Shares out the temporaries of a wave among the parts of one vector instruction. */
final class Temporaries {
  static final int RESULT_LOW = 6;
  static final int RESULT_HIGH = 7;

  /** Takes the upper dword of a result that has none. */
  static final int UNUSED = 8;

  /** Takes the results of all lanes, of which the active ones are then kept. */
  static final int ALL_LANES = 9;

  private Temporaries() {}

  static int sourceLow(int source) {
    return 2 * source;
  }

  static int sourceHigh(int source) {
    return 2 * source + 1;
  }
}
