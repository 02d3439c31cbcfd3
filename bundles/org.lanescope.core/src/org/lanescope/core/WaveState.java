package org.lanescope.core;

/** What a wave is doing. */
public enum WaveState {
  RUNNING,
  /** Has arrived at a barrier that is not complete. It stays so while the debugger holds it. */
  AT_BARRIER,
  STOPPED
}
