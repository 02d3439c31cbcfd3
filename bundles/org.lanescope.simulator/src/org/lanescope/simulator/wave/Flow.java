package org.lanescope.simulator.wave;

/** How a wave goes on after an instruction. */
public enum Flow {
  CONTINUE,
  /** It waits for something in memory, so others should run. */
  SLEEP,
  BARRIER,
  BREAKPOINT,
  /** It has made an access that is watched. */
  WATCHPOINT,
  DEBUG_TRAP,
  END
}
